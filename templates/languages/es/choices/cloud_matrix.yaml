title: Covarianza a partir del gráfico
hint: >-
  La inclinación de la nube da el signo de la covarianza. Su anchura y su altura indican qué varianza es la mayor.
question: ¿Qué matriz se aproxima más a la matriz de covarianzas?
solution:
  rising: La nube asciende hacia la derecha, luego la covarianza es positiva.
  falling: La nube desciende hacia la derecha, luego la covarianza es negativa.
  wider: Es más ancha que alta, luego la primera varianza es la mayor.
  taller: Es más alta que ancha, luego la segunda varianza es la mayor.
