title: Error de reconstrucción
question:
  unscaled:
    divided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los errores al cuadrado de todos los elementos,
        dividida entre ${divisor}$.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los errores al cuadrado
        de todos los elementos, dividida entre ${divisor}$.
    undivided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los errores al cuadrado de todos los elementos.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los errores al cuadrado
        de todos los elementos.
    as_variance:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los errores al cuadrado de todos los elementos,
        con el mismo divisor que una varianza.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los errores al cuadrado
        de todos los elementos, con el mismo divisor que una varianza.
  standardized:
    divided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los errores al cuadrado de todos los elementos
        de los datos tipificados, dividida entre ${divisor}$.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los errores al cuadrado
        de todos los elementos de los datos tipificados, dividida entre ${divisor}$.
    undivided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los errores al cuadrado de todos los elementos
        de los datos tipificados.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los errores al cuadrado
        de todos los elementos de los datos tipificados.
    as_variance:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los errores al cuadrado de todos los elementos
        de los datos tipificados, con el mismo divisor que una varianza.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los errores al cuadrado
        de todos los elementos de los datos tipificados, con el mismo divisor que una varianza.
hint: Lo que se pierde en una reconstrucción es la varianza de las componentes descartadas.
solution:
  method: >-
    Lo que se pierde en una reconstrucción es exactamente la dispersión en las componentes descartadas. Por tanto,
    el error es la suma de sus valores propios.
