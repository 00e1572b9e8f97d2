lesson: >-
  Todos los puntos están sobre una recta, así que no hay dispersión fuera de ella y todos los valores propios salvo
  el primero son cero. La CP1 es la dirección de esa recta y explica toda la varianza. Con una puntuación por observación,
  la media y la CP1 se recuperan los datos exactamente: aquí no se pierde nada al reducir la dimensión.
