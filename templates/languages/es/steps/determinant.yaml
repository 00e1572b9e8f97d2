title: Determinante
question: Calcule el determinante de ${matrix}$.
quiz:
  as_correction: "{title}: ese número."
hint: Vuelva a calcular el determinante. Es igual al producto de los valores propios.
solution:
  from_eigenvalues: El determinante es el producto de los valores propios.
  two_by_two: Multiplicamos los elementos de la diagonal y restamos el producto de los otros dos.
  three_by_three: Desarrollamos por la primera fila.
  also_from_eigenvalues: El resultado es también el producto de los valores propios.
