title: Cuatro puntos alineados, donde con una componente no se pierde nada
problem:
  text: Se han medido dos variables en cuatro individuos.
