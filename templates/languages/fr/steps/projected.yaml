title: Données projetées
question:
  unscaled: >-
    Calculez ${sym_projected} = {points} {sym_components}$, où ${points}$ est la matrice des données centrées
    et où les colonnes de ${sym_components}$ sont toutes les composantes principales, dans l’ordre et de norme
    1.
  standardized: >-
    Calculez ${sym_projected} = {points} {sym_components}$, où ${points}$ est la matrice des données centrées
    réduites et où les colonnes de ${sym_components}$ sont toutes les composantes principales, dans l’ordre et
    de norme 1.
quiz:
  heading: CP{number}
  type_only: Saisissez seulement la valeur absolue du coefficient en ligne {row}, colonne {column}.
hint: >-
  Multipliez les données centrées par la matrice dont les colonnes sont les composantes unitaires, dans l’ordre.
solution:
  axes: On place les composantes unitaires côte à côte, en commençant par CP1.
  columns: >-
    Chaque colonne de ${sym_projected} = {data} {sym_components}$ contient les scores sur une composante. Changer
    le signe de toute une colonne donne une réponse tout aussi juste.
