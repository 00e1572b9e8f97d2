title: Los vértices de un rectángulo, donde los ejes son las componentes
problem:
  text: Se han medido dos variables en cuatro individuos.
