title: Matriz de correlaciones
question: Calcule la matriz de correlaciones ${sym_correlation}$.
quiz:
  heading: "{feature}"
  type_only: Escriba solo el elemento de la fila {row}, columna {column}.
  as_correction: "{title}: el elemento de la fila {row}, columna {column}."
hint: Divida cada covarianza entre las desviaciones típicas de sus dos variables.
solution:
  method: >-
    Dividimos cada covarianza entre las dos desviaciones típicas. Así desaparecen las unidades y quedan unos en
    la diagonal: ${sym_correlation}$ es la matriz de covarianzas de los datos tipificados.
