title: Cuestionario de ACP {code}
problem: Problema {number}
variant: "{problem}, variante {number}"
part: "{problem} ({letter})"
one_mark: "{marks} punto"
marks: "{marks} puntos"
or: "O bien:"
not_numbers: Hay que escribir un número en cada casilla de este apartado.
component_hint: >-
  Tome el vector propio del valor propio correcto. Si dispone de C, compruébelo con Cu = λu. Revise después que tenga
  la forma pedida.
introduction: >-
  Resuelva cada problema a mano y escriba sus resultados. Cuando se cierre el cuestionario podrá revisar sus respuestas,
  las indicaciones y las soluciones detalladas.
continues: "*Esta pregunta es continuación del problema anterior. Use los números que se le dieron allí.*"
notation:
  exact:
    point: >-
      *Escriba cada número de forma exacta, como* `16/3` *o* `-2/sqrt(7)`*, o con al menos {decimals} decimales
      y punto decimal, como* {example}*.*
    comma: >-
      *Escriba cada número de forma exacta, como* `16/3` *o* `-2/sqrt(7)`*, o con al menos {decimals} decimales
      y coma decimal, como* {example}*.*
  decimal:
    point: >-
      *Escriba cada número en forma decimal y con punto decimal, como* {example}*, sin fracciones ni raíces. Si
      redondea, conserve al menos {decimals} decimales, también en los cálculos intermedios.*
    comma: >-
      *Escriba cada número en forma decimal y con coma decimal, como* {example}*, sin fracciones ni raíces. Si redondea,
      conserve al menos {decimals} decimales, también en los cálculos intermedios.*
tie_in_a_plane: Si la CP1 no es única, tómela en la dirección del eje de la variable {feature}.
tie: Cuando una componente no sea única, tome la que termine en más ceros.
tie_in_later_parts: Mantenga esa elección en los apartados siguientes.
share: Exprese las proporciones como números entre 0 y 1.
ratios: >-
  Divida el vector entre su coordenada de mayor valor absoluto (la primera, si hay empate), de modo que esa coordenada
  valga 1.
reads: |-
  Queda entonces [](box) con
  {unknowns}
either_sign: Vale cualquiera de los dos signos.
sizes_and_signs:
  one: >-
    Una componente puede tener cualquiera de los dos sentidos. Por eso, escriba cada número sin signo y compare
    su signo con el del número marcado con ★. Para un cero, elija cualquiera de las dos opciones.
  other: >-
    Una componente puede tener cualquiera de los dos sentidos. Por eso, escriba cada número sin signo y compare
    su signo con el del número marcado con ★ en su columna. Para un cero, elija cualquiera de las dos opciones.
reference: ★
same_sign: mismo signo
opposite_sign: signo opuesto
coefficients: Dé sus coeficientes, de mayor a menor grado.
symmetric: Es simétrica, así que solo se pide el triángulo superior.
correction: "Escriba un solo número de ese resultado, según el paso de que se trate:"
as_asked: En la forma que pide el cuestionario
number_to_type: "**El número que hay que escribir es** {answer}."
