lesson: >-
  Un error al principio estropea todo lo que sigue, aunque los cálculos posteriores sean impecables. Por eso conviene
  revisar desde el comienzo, cotejando con el enunciado. Hay comprobaciones rápidas: las columnas centradas suman
  cero, una covarianza tiene el signo de la tendencia, la suma de los valores propios es la traza y su producto
  es el determinante, una matriz solo multiplica su vector propio por un número, y la varianza de las puntuaciones
  es el valor propio.
