title: Parts cumulées
question: >-
  Calculez les parts de variance cumulées : celle de la première composante, celle des deux premières, et ainsi
  de suite jusqu’à la dernière.
quiz:
  label: ${sym_cumulative}_{{number}} =$
  last: La dernière, ${sym_cumulative}_{{number}} =$ 1, n’est pas demandée.
  type_only:
    one: Saisissez seulement la part de la première composante.
    other: Saisissez seulement la part cumulée des {count} premières.
  as_correction:
    one: "{title} : la part de la première composante."
    other: "{title} : la part cumulée des {count} premières."
hint: Additionnez les parts en commençant par la plus grande. La dernière somme représente la totalité.
solution:
  method: >-
    On cumule les valeurs propres par ordre décroissant, et on divise chaque cumul par la variance totale, ${total}$.
