'yes': sí, s, verdadero, verdadera, cierto, única, único, es única, es único
'no': no, falso, falsa, no única, no único, no es única, no es único
rising: >-
  creciente, ascendente, positiva, positivo, crece, sube, al alza, tendencia creciente, tendencia ascendente, tendencia
  positiva
falling: >-
  decreciente, descendente, negativa, negativo, decrece, a la baja, tendencia decreciente, tendencia descendente,
  tendencia negativa
flat: nula, nulo, plana, plano, horizontal, cero, ninguna, sin tendencia, no hay tendencia, tendencia nula
first: primero, primera, el primero, la primera, cp1
lesser: menor, inferior
neither: ninguno, ninguna, nada, ninguno de los dos, ninguna de las dos, ningún cambio
eigenvalues: valores, valores propios, autovalores
direction: dirección, cp1
both: ambos, ambas, los dos, las dos, valores y dirección, valores propios y dirección
'true': >-
  verdadero, v, verdadera, verdad, cierto, cierta, sí, correcto, correcta, es verdadero, es verdadera, es verdad,
  es cierto, es cierta, no es falso, no es falsa, no es incorrecto, no es incorrecta
'false': >-
  falso, falsa, no, incorrecto, incorrecta, es falso, es falsa, no es verdadero, no es verdadera, no es verdad,
  no es cierto, no es cierta
because: porque, ya que, pues, puesto que
padding: tendencia, pendiente, correlación, componente, principal, solo, cambia, cambian, salvo el signo, salvo signo
lead_in: opción, respuesta, flecha
