arrange: Primero hay que decidir cuáles son las observaciones (filas) y qué se mide en cada una (columnas).
opposed: >-
  Después se interpreta la CP1 en el contexto del enunciado: es un índice conjunto que contrapone las variables
  {first} y {second}, y explica el ${share}$ de la varianza.
together: >-
  Después se interpreta la CP1 en el contexto del enunciado: es un índice conjunto en el que las variables {first}
  y {second} crecen a la vez, y explica el ${share}$ de la varianza.
caution: Los pesos dependen de las unidades, y describen una pauta, no una causa.
