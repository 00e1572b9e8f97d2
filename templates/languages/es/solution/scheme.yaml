rules: >-
  **Corrección.** Una componente puede tener cualquier signo y, salvo que se pida norma 1, cualquier norma; las
  puntuaciones en ella pueden cambiar de signo todas a la vez. Aquí los valores están redondeados: las soluciones
  llevan más decimales. Si un valor propio es múltiple (\*), vale cualquier base ortogonal de su subespacio propio, y
  las puntuaciones dependen de la elegida. Dé todos los puntos a un apartado bien resuelto a partir de un error anterior
  del estudiante, salvo que ese error lo haya hecho trivial. `marking.html` lo calcula para cualquier error.
unit_vectors: Debajo de cada dirección figura su vector unitario.
mistakes_in_version: "Modelo {version}: resultados de los errores frecuentes"
mistakes_in_all: Resultados de los errores frecuentes
reading_mistakes: >-
  El apartado que encabeza cada fila es incorrecto. Los valores posteriores se deducen de él y puntúan, salvo los
  marcados con †. Una casilla vacía conserva el valor correcto.
problem_column: Problema {number}
short: >-
  El signo «{mark}» separa las filas de una matriz. Las líneas siguen el orden en que se imprimen las hojas.
heading:
  one: Problema {number} ({count} punto)
  other: Problema {number} ({count} puntos)
own_part:
  one: "**({letter})** Se corrige a mano, {count} punto."
  other: "**({letter})** Se corrige a mano, {count} puntos."
version_column: Modelo
student_column: Estudiante
marks_row: Puntos
right_row: Correcto
right_in_version: Correcto en {version}
mistake_row: ({letter}) {mistake}
