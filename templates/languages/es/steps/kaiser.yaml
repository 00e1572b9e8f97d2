title: El criterio de Kaiser
question: >-
  El criterio de Kaiser retiene las componentes cuyo valor propio es mayor que la media de los valores propios.
  ¿Cuántas retiene?
typing:
  file: un número entero
  page: Un número entero
hint: Calcule la media de los valores propios y cuente cuántos son mayores que ella.
solution:
  mean: La media de los valores propios es ${mean}$.
  count: El último que la supera es ${last}$, pues ${next}$ ya no lo hace.
  none: Todos los valores propios son iguales a ella, así que ninguno la supera.
