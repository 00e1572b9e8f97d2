title: Covarianzas de los datos proyectados
question: >-
  Calcule la matriz de covarianzas de los datos proyectados ${sym_projected}$ (las puntuaciones en todas las componentes).
quiz:
  heading: CP{number}
  type_only: Escriba solo el elemento de la fila {row}, columna {column}.
hint: Las componentes están incorreladas, y la varianza de cada una es su valor propio.
solution:
  method: >-
    No hace falta volver a sumar productos. La matriz de covarianzas de ${sym_projected}$ es ${product}$ y, como
    las columnas de ${sym_components}$ son vectores propios unitarios y ortogonales, es la matriz diagonal de los
    valores propios. Los ceros indican que las componentes están incorreladas.
