'yes': >-
  sí, s, v, verdadero, verdadera, cierto, única, único, es única, es único, sí es única, sí es único, sí que es única,
  sí lo es, sí que lo es, CP1 es única
'no': no, f, falso, falsa, no única, no único, no es única, no es único, no lo es, CP1 no es única
rising: >-
  creciente, es creciente, ascendente, positiva, positivo, crece, sube, aumenta, asciende, al alza, hacia arriba,
  directa, relación directa, tendencia creciente, tendencia ascendente, tendencia positiva, pendiente positiva,
  correlación positiva
falling: >-
  decreciente, es decreciente, descendente, negativa, negativo, decrece, baja, disminuye, desciende, a la baja, hacia
  abajo, inversa, relación inversa, tendencia decreciente, tendencia descendente, tendencia negativa, pendiente
  negativa, correlación negativa
flat: >-
  nula, es nula, nulo, plana, plano, horizontal, constante, cero, ninguna, sin tendencia, no tendencia, no hay
  tendencia, no hay pendiente, no hay correlación, no tiene tendencia, tendencia nula, pendiente nula, correlación nula,
  sin correlación, incorreladas, ni crece ni decrece
first: primero, primera, primer, el primero, la primera, cp1, la CP1, es la CP1
lesser: menor, el menor, es menor, inferior
neither: >-
  ninguno, ninguna, a ninguno, a ninguna, nada, a nada, ninguno de los dos, ninguna de las dos, ningún cambio, no cambia
  nada, nada cambia, ninguno cambia, no es vector propio, no es un vector propio, no es autovector, no es un autovector,
  ambos igual, ambos sin cambios
eigenvalues: >-
  valores, valores propios, autovalores, los valores, los valores propios, los autovalores, a los valores, a los valores
  propios, a los autovalores, solo valores, solo los valores, solo los valores propios, solo los autovalores, valores
  cambian, valores propios cambian, autovalores cambian, cambian los valores, cambian los valores propios, cambian los
  autovalores
direction: >-
  dirección, la dirección, a la dirección, solo dirección, solo la dirección, cp1, la CP1, a la CP1, solo la CP1,
  dirección cambia, la dirección cambia, CP1 cambia, la CP1 cambia, cambia la dirección, cambia la CP1
both: >-
  ambos, ambas, a ambos, a ambas, los dos, las dos, a los dos, a las dos, ambos cambian, cambian ambos, valores y
  dirección, valores propios y dirección, dirección y valores, valores y CP1, valores propios y CP1, dirección también,
  la dirección también, CP1 también, la CP1 también, valores también, los valores también
'true': >-
  verdadero, v, verdadera, verdad, cierto, cierta, sí, correcto, correcta, es verdadero, es verdadera, es verdad, es
  cierto, es cierta, no es falso, no es falsa, no es incorrecto, no es incorrecta
'false': >-
  falso, falsa, no, mentira, incorrecto, incorrecta, es falso, es falsa, no es verdadero, no es verdadera, no es verdad,
  no es cierto, no es cierta, no necesariamente
because: porque, por que, pq, xq, ya que, ya q, pues, puesto que, dado que
# Not «cambia»: of a statement that something stays, «no cambia» agrees and «sí cambia» disagrees.
padding: >-
  tendencia, pendiente, correlación, lineal, solo, componente, componente principal, salvo el signo, salvo signo, salvo
  por el signo, salvo signo y norma, salvo por su signo y su norma
lead_in: la opción, la respuesta, la flecha, la tendencia es, opción, respuesta, flecha, la
hedge: quizá, quizás, tal vez, más bien, mejor dicho, pero, salvo, excepto, también
