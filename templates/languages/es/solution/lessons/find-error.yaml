lesson: >-
  Un error al principio estropea todo lo que sigue, aunque los cálculos posteriores sean impecables. Por eso conviene
  revisar desde el comienzo, cotejando con el enunciado. Hay comprobaciones rápidas: las columnas centradas suman cero,
  una covarianza tiene el signo de la tendencia, la suma de los valores propios es la traza y su producto es el
  determinante, el producto de la matriz por un vector propio es un múltiplo de este, y la varianza de las puntuaciones
  es el valor propio.
