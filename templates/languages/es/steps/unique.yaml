title: ¿Es única la CP1?
question: ¿Es única la CP1, salvo por su signo y su norma?
options:
  'yes': sí
  'no': 'no'
hint: La CP1 es única, salvo por su signo y su norma, si y solo si el mayor valor propio no se repite.
solution:
  one_feature: Con una sola variable solo hay una dirección.
  unique: El mayor valor propio, ${largest}$, es estrictamente mayor que el siguiente, ${next}$.
  one_line: >-
    Por tanto, hay una sola recta de varianza máxima, y la CP1 queda determinada salvo por su signo y su norma.
  barely_unique: >-
    Los dos mayores valores propios dan ${largest}$ al redondear, pero no son exactamente iguales. Por tanto, hay
    una sola recta de varianza máxima, aunque el menor cambio en los datos podría hacerla girar.
  repeated: El mayor valor propio, ${largest}$, es múltiple.
  no_better_claim: >-
    Todas las direcciones de su subespacio propio tienen la misma varianza, así que cualquiera de ellas sirve igual
    de bien como CP1.
