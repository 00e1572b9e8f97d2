title: Matriz de covarianzas
question:
  unscaled: Calcule la matriz de covarianzas ${sym_covariance}$.
  standardized: Calcule la matriz de covarianzas ${sym_covariance}$ de los datos originales.
quiz:
  heading: "{feature}"
  type_only: Escriba solo el elemento de la fila {row}, columna {column}.
  as_correction: "{title}: el elemento de la fila {row}, columna {column}."
hint: Cada elemento es la suma de los productos de dos columnas centradas, dividida entre el divisor.
solution:
  given: Esta matriz viene dada en el enunciado.
  method: >-
    Cada elemento de ${formula}$ es una suma de productos de dos columnas centradas, dividida entre ${divisor} =
    {number}$.
  method_undivided: Cada elemento de ${formula}$ es una suma de productos de dos columnas centradas.
  symmetric: En la diagonal están las varianzas, y la matriz es simétrica.
