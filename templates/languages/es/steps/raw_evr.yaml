title: Proporción sin tipificar
question: Sin tipificar, ¿qué proporción de la varianza total explica la CP1 de ${sym_covariance}$?
hint: Divida el mayor valor propio de la matriz de covarianzas entre la suma de las varianzas.
mistakes:
  not-standardized: Esta es la proporción tras tipificar. Use la matriz de covarianzas, no la de correlaciones.
solution:
  method: >-
    El mayor valor propio de la matriz ${sym_covariance}$ es ${eigenvalue}$. Lo dividimos entre la suma de las varianzas
    de las variables, que es ${total}$.
