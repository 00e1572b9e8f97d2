title: La corrección
question: Dé el resultado correcto de ese paso.
typing:
  file: >-
    con el formato de ese paso: un número 17/83, una lista [17/83; -1,234] o filas [[17/83; -1,234]; ...]
  page: Un número, una lista 1; 2 o filas [[1; 2]; [3; 4]]
hint: Busque el primer paso incorrecto y rehágalo a partir de los anteriores.
solution:
  see_above: El resultado correcto es el que se ha calculado más arriba.
