title: Un rombo, donde cualquier dirección es una primera componente
problem:
  text: Se han tomado dos medidas en cada uno de cuatro individuos.
