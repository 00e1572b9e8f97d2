title: Écarts-types des composantes
question: Calculez l’écart-type des scores sur chaque composante, par ordre décroissant.
quiz:
  label: "CP{number} :"
  type_only: Saisissez seulement la valeur pour CP{row}.
hint: "Une valeur propre est la variance le long de sa composante : prenez sa racine carrée."
solution:
  method: >-
    Une valeur propre est la variance des scores sur sa composante : leur écart-type en est donc la racine.
  importance: "Les logiciels affichent ces valeurs à côté des parts, pour résumer l’importance des composantes :"
  component: Composante
  deviation: Écart-type
  share: Part de variance
  cumulative: Part cumulée
  pc: CP{number}
