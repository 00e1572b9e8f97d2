title: Una tendencia decreciente, donde las coordenadas de la CP1 tienen signos opuestos
problem:
  text: Se han medido dos variables en cuatro individuos.
