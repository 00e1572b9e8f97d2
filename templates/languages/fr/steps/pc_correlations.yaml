title: Corrélations avec les composantes
question: >-
  Calculez la corrélation entre chaque variable et les scores sur chaque composante, avec une ligne par variable et une
  colonne par composante.
quiz:
  heading: CP{number}
  type_only: Saisissez seulement la valeur absolue du coefficient en ligne {row}, colonne {column}.
hint: >-
  Multipliez chaque coefficient d’une composante unitaire par la racine √λ de sa valeur propre, et divisez par
  l’écart-type de la variable correspondante.
solution:
  method: >-
    On multiplie le coefficient de la variable dans la composante unitaire par l’écart-type de la composante, et on
    divise par celui de la variable. Changer le signe de toute une colonne donne une réponse tout aussi juste.
  standardized: Après réduction, l’écart-type de chaque variable vaut 1.
