title: Proporción de cada componente
question: ¿Qué proporción de la varianza total explica cada componente?
quiz:
  label: ${sym_share}_{{number}} =$
  type_only: Escriba solo la proporción de la CP{row}.
hint: Divida cada valor propio entre la suma de todos los valores propios.
solution:
  method: >-
    Dividimos cada valor propio entre la varianza total. Esta es la suma de todos los valores propios, que aquí
    vale ${total}$.
