title: Reconstrucción
question:
  one: >-
    Reconstruya cada observación solo con la CP1, en las unidades originales y volviendo a sumar la media.
  other: >-
    Reconstruya cada observación con las {count} primeras componentes, en las unidades originales y volviendo a
    sumar la media.
quiz:
  heading: "{feature}"
  type_only: Escriba solo el elemento de la fila {row}, columna {column}.
hint: >-
  Multiplique cada puntuación retenida por su componente unitaria, sume los resultados y añada la media.
mistakes:
  not-centered: Falta la media. Centre antes de proyectar, y vuelva a sumarla después.
solution:
  method:
    one: >-
      Partimos de la media y avanzamos en la dirección de la CP1 tanto como indique la puntuación de la observación; es
      decir, sumamos el producto de la puntuación por el vector unitario.
    other: >-
      Partimos de la media y avanzamos en la dirección de cada componente retenida tanto como indique la puntuación de
      la observación; es decir, sumamos el producto de la puntuación por el vector unitario.
  method_standardized: >-
    Para cada componente retenida, multiplicamos el vector unitario por la puntuación de la observación. Sumamos
    los resultados, multiplicamos cada variable por su desviación típica y volvemos a sumar la media.
  whole_numbers:
    one: >-
      Es más cómodo escribir ese desplazamiento como múltiplo del vector director de coordenadas enteras. El factor
      es el producto escalar de la observación centrada por ese vector, dividido entre {squared_lengths}.
    other: >-
      Es más cómodo escribir ese desplazamiento como múltiplo del vector director de coordenadas enteras de esa
      componente. El factor es el producto escalar de la observación centrada por ese vector, dividido entre {squared_lengths}.
