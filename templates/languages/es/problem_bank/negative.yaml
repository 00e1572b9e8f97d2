title: Una tendencia decreciente, donde las coordenadas de la CP1 tienen signos opuestos
problem:
  text: Se han tomado dos medidas en cada uno de cuatro individuos.
