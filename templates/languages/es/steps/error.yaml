title: Error de reconstrucción
question:
  unscaled:
    divided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los cuadrados de los errores de todos los
        elementos, dividida entre ${divisor}$.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los cuadrados de los errores
        de todos los elementos, dividida entre ${divisor}$.
    undivided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los cuadrados de los errores de todos los
        elementos.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los cuadrados de los errores
        de todos los elementos.
    as_variance:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los cuadrados de los errores de todos los elementos,
        dividida entre el mismo divisor que las varianzas.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los cuadrados de los errores de
        todos los elementos, dividida entre el mismo divisor que las varianzas.
  standardized:
    divided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los cuadrados de los errores de todos los elementos
        de los datos tipificados, dividida entre ${divisor}$.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los cuadrados de los errores
        de todos los elementos de los datos tipificados, dividida entre ${divisor}$.
    undivided:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los cuadrados de los errores de todos los elementos
        de los datos tipificados.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los cuadrados de los errores
        de todos los elementos de los datos tipificados.
    as_variance:
      one: >-
        Calcule el error de reconstruir solo con la CP1: la suma de los cuadrados de los errores de todos los elementos
        de los datos tipificados, dividida entre el mismo divisor que las varianzas.
      other: >-
        Calcule el error de reconstruir con las {count} primeras componentes: la suma de los cuadrados de los errores de
        todos los elementos de los datos tipificados, dividida entre el mismo divisor que las varianzas.
hint: Lo que se pierde en una reconstrucción es la varianza de las componentes descartadas.
solution:
  method: >-
    Lo que se pierde en una reconstrucción es exactamente la dispersión en las componentes descartadas. Por tanto,
    el error es la suma de sus valores propios.
