title: El procedimiento completo con cinco puntos
problem:
  text: Se han medido dos variables en cinco individuos.
