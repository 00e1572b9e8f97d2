title: Varianza total
question: Calcule la varianza total, es decir, la traza de ${matrix}$.
quiz:
  as_correction: "{title}: ese número."
hint: La traza es la suma de los elementos de la diagonal, que coincide con la suma de los valores propios.
solution:
  from_eigenvalues: >-
    Cada valor propio es la varianza en la dirección de una componente, así que la varianza total es su suma.
  from_diagonal: >-
    La traza es la suma de los elementos de la diagonal, es decir, de las varianzas de todas las variables. Los valores
    propios deben repartirse exactamente esta cantidad.
