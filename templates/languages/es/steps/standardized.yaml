title: Datos tipificados
question: Calcule la matriz de datos tipificados ${sym_standardized}$, es decir, la tabla de valores z.
quiz:
  heading: "{feature}"
  type_only: Escriba solo el elemento de la fila {row}, columna {column}.
hint: Divida cada columna centrada entre su desviación típica. Cada columna resultante suma cero.
mistakes:
  not-standardized: Estos datos solo están centrados. Divida además cada columna entre su desviación típica.
solution:
  method: >-
    Dividimos cada columna centrada entre su desviación típica, de modo que todas las variables tengan varianza
    1.
