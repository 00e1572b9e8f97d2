title: Suma de cuadrados de los errores
question:
  unscaled:
    one: >-
      Se reconstruyen los datos solo con la CP1. Calcule la suma de los cuadrados de los errores de todos los
      elementos, sin dividir.
    other: >-
      Se reconstruyen los datos con las {count} primeras componentes. Calcule la suma de los cuadrados de los errores
      de todos los elementos, sin dividir.
  standardized:
    one: >-
      Se reconstruyen los datos tipificados solo con la CP1. Calcule la suma de los cuadrados de los errores de todos
      los elementos, sin dividir.
    other: >-
      Se reconstruyen los datos tipificados con las {count} primeras componentes. Calcule la suma de los cuadrados de
      los errores de todos los elementos, sin dividir.
hint: >-
  Sume los valores propios descartados y multiplique por el divisor. El resultado es la suma de los cuadrados de
  los valores singulares descartados.
mistakes:
  wrong-divisor: >-
    Se pide la suma sin dividir. Multiplique los valores propios descartados por el divisor que indica el enunciado.
solution:
  method: >-
    Lo que se pierde en una reconstrucción es la dispersión en las componentes descartadas. Cada valor propio es
    una suma de cuadrados dividida entre ${number}$, así que sumamos los descartados y multiplicamos por ese número.
  undivided: >-
    Lo que se pierde en una reconstrucción es la dispersión en las componentes descartadas, así que sumamos los
    cuadrados de sus valores singulares. Aquí esos cuadrados son los valores propios.
