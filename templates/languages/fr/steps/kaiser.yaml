title: Critère de Kaiser
question: >-
  Le critère de Kaiser retient les composantes dont la valeur propre est strictement supérieure à la moyenne des
  valeurs propres. Combien en retient-il ?
typing:
  file: un nombre entier
  page: Un nombre entier
hint: Calculez la moyenne des valeurs propres, et comptez celles qui lui sont strictement supérieures.
solution:
  mean: La moyenne des valeurs propres est ${mean}$.
  count: La dernière à la dépasser est ${last}$, car ${next}$ ne la dépasse pas.
  none: "Toutes les valeurs propres lui sont égales : aucune ne la dépasse."
