title: Los vértices de un rectángulo, donde los ejes son las componentes
problem:
  text: Se han tomado dos medidas en cada uno de cuatro individuos.
