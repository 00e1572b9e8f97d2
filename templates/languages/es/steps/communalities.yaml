title: Comunalidades
question:
  one: >-
    Calcule la comunalidad de cada variable con la CP1: la parte de su varianza que explica la CP1, es decir, el
    cuadrado de su carga.
  other: >-
    Calcule la comunalidad de cada variable con las {count} primeras componentes: la parte de su varianza que estas
    explican, es decir, la suma de los cuadrados de sus cargas.
quiz:
  label: "{feature}:"
  type_only: Escriba solo el valor correspondiente a la variable {feature}.
hint: >-
  Una carga es un peso de la componente unitaria multiplicado por √λ. Para cada variable, sume los cuadrados de
  sus cargas en las componentes retenidas.
solution:
  loadings: >-
    Una carga es un peso de una componente unitaria multiplicado por la raíz de su valor propio. Las cargas en las
    componentes retenidas son:
  method: Sumamos los cuadrados de la fila de cada variable.
