title: Cuatro puntos alineados, donde con una componente no se pierde nada
problem:
  text: Se han tomado dos medidas en cada uno de cuatro individuos.
