title: Polinomio característico
question: Calcule el polinomio característico $\det({sym_eigenvalue} {sym_identity} - {matrix})$.
typing:
  file: un polinomio, como x^2 - 83x + 17, o sus coeficientes de mayor a menor grado
  page: Un polinomio, como x^2 - 83x + 17
quiz:
  label: "Coeficiente de ${sym_eigenvalue}^{{power}}$:"
  type_only: Escriba solo el coeficiente de ${sym_eigenvalue}^{{power}}$.
hint: >-
  Desarrolle det(λI − C). El primer coeficiente es uno, el segundo es la traza cambiada de signo y el último es
  ± el determinante.
mistakes:
  trace-sign: En el polinomio característico, la traza lleva signo menos.
solution:
  two_features: Con dos variables es ${expanded}$.
  three_features: >-
    Con tres variables es ${expanded}$. Aquí ${sym_minors}$ es la suma de los tres determinantes $2 \times 2$ que
    resultan de suprimir una fila y la columna del mismo índice.
  from_roots: >-
    Sus raíces son los valores propios, así que desarrollamos el producto de los factores ${sym_eigenvalue} - {sym_eigenvalue}_i$.
