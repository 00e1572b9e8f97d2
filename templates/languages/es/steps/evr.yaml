title: Proporciones de varianza
question: ¿Qué proporción de la varianza total explica la CP1?
typing:
  file: la proporción de la CP1, como 17/83 o 0,205 o 20,5 %
  page: Una fracción, un decimal o un porcentaje
quiz:
  label: ${sym_share}_{{number}} =$
  as_correction: "{title}: la proporción de la CP1."
hint: Divida cada valor propio entre la suma de todos los valores propios.
solution:
  method: >-
    La proporción que explica una componente es su valor propio dividido entre la varianza total. Esta es la suma
    de todos los valores propios, que aquí vale ${total}$.
  explains: La CP1 explica el ${percent}$ de la varianza.
  explains_about: La CP1 explica aproximadamente el ${percent}$ de la varianza.
