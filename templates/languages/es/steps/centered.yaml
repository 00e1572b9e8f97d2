title: Datos centrados
question:
  unscaled: Calcule la matriz de datos centrados ${sym_centered}$.
  standardized: Calcule la matriz de datos centrados ${sym_centered}$ (aún sin tipificar).
quiz:
  heading: "{feature}"
  type_only: Escriba solo el elemento de la fila {row}, columna {column}.
  as_correction: "{title}: el elemento de la fila {row}, columna {column}."
hint: Reste a cada columna su media. Cada columna centrada suma cero.
solution:
  subtract: >-
    Restamos el vector de medias a cada fila. Así la nube se traslada al origen sin cambiar de forma, y cada columna
    pasa a sumar cero.
  already_centered: Cada columna ya suma cero, así que no hay nada que restar.
