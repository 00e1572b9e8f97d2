title: Saturations
question: >-
  Calculez la matrice ${sym_loadings}$ des saturations : chaque colonne est une composante unitaire multipliée
  par la racine carrée de sa valeur propre.
quiz:
  heading: CP{number}
  type_only: Saisissez seulement la valeur absolue du coefficient en ligne {row}, colonne {column}.
hint: >-
  Multipliez chaque composante unitaire par la racine carrée de sa valeur propre, et placez-la en colonne.
mistakes:
  rows-for-columns: >-
    Les lignes et les colonnes sont échangées. Il faut une ligne par variable et une colonne par composante.
  variance-for-std: >-
    Chaque composante est multipliée par sa valeur propre. Multipliez plutôt par la racine carrée de celle-ci.
solution:
  method: >-
    On multiplie chaque composante unitaire par son écart-type. Changer le signe de toute une colonne donne une
    réponse tout aussi juste. Certains ouvrages et logiciels appellent « loadings » (saturations) les composantes
    unitaires elles-mêmes.
  correlations: >-
    Les variables étant centrées réduites, chaque saturation est la corrélation entre une variable et une composante.
  feature: Variable
  pc: CP{number}
