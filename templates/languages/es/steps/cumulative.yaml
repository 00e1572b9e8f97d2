title: Proporciones acumuladas
question: >-
  Calcule las proporciones acumuladas de varianza: la de la primera componente, la de las dos primeras, y así hasta
  incluirlas todas.
quiz:
  label: ${sym_cumulative}_{{number}} =$
  last: La última, ${sym_cumulative}_{{number}} =$ 1, no se pide.
  type_only:
    one: Escriba solo la proporción de la primera componente.
    other: Escriba solo la proporción acumulada de las {count} primeras.
  as_correction:
    one: "{title}: la proporción de la primera componente."
    other: "{title}: la proporción de las {count} primeras."
hint: Vaya sumando las proporciones, de mayor a menor. La última suma es el total.
solution:
  method: >-
    Vamos sumando los valores propios, de mayor a menor, y dividimos cada suma entre la varianza total, ${total}$.
