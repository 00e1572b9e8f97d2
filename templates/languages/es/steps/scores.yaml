title: Puntuaciones en la CP1
question:
  any_length:
    unscaled: Normalice su CP1 y calcule, en esa componente, la puntuación de cada observación centrada.
    standardized: Normalice su CP1 y calcule, en esa componente, la puntuación de cada observación tipificada.
  unit:
    unscaled: Con la CP1 unitaria que ha dado, calcule la puntuación de cada observación centrada.
    standardized: Con la CP1 unitaria que ha dado, calcule la puntuación de cada observación tipificada.
quiz:
  label: "Observación {number}:"
  type_only: Escriba solo el valor absoluto de la puntuación de la observación {row}.
  as_correction: "{title}: el valor absoluto de la puntuación de la observación {row}."
hint: Multiplique cada fila centrada por la CP1 unitaria. Las puntuaciones suman cero.
solution:
  method: >-
    La puntuación indica la posición de una observación a lo largo de la CP1. Es el producto escalar de su fila
    de ${data}$ por el vector unitario ${sym_component}_1$.
  divide_last: >-
    Lo más cómodo es multiplicar primero por ${direction}$ y dividir al final entre su norma, ${length}$.
  along_axis: >-
    La CP1 es el eje de la variable {feature}, así que las puntuaciones son la columna de esa variable en ${data}$.
  either_sign: Con la CP1 opuesta todas las puntuaciones cambian de signo, lo que es igualmente correcto.
  other_choices: Otra elección de la CP1 da otras puntuaciones, igualmente correctas.
