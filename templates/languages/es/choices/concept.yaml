title: Cuestión conceptual
solution:
  example: "*Ejemplo.*"
  numbered_example: "*Ejemplo {number}.*"
  matrix: Tomamos {given}.
  data: Tomamos {given}, con una observación en cada fila y el divisor ${divisor}$.
  standardized: Tipificamos las variables.
  result: "{title}: {results}."
