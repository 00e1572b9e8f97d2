title: Proporción retenida
question:
  one: ¿Qué proporción de la varianza total se conserva solo con la CP1?
  other: ¿Qué proporción de la varianza total conservan en conjunto las {count} primeras componentes?
hint: >-
  Sume los valores propios de las componentes retenidas y divida entre la suma de todos los valores propios.
mistakes:
  wrong-total: >-
    Esta es la proporción de otras componentes. Sume los valores propios de todas las retenidas, y solo esos.
solution:
  method:
    one: Dividimos el mayor valor propio entre la suma de todos, que es ${total}$.
    other: Dividimos la suma de los {count} mayores valores propios entre la suma de todos, que es ${total}$.
