title: El procedimiento completo con cinco puntos
problem:
  text: Se han tomado dos medidas en cada uno de cinco individuos.
