title: La matriz de datos
solution:
  arrangement: "Cada observación es una fila y cada variable, una columna: {features}."
