title: Un rombo, donde cualquier dirección es una primera componente
problem:
  text: Se han medido dos variables en cuatro individuos.
