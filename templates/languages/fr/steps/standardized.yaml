title: Données centrées réduites
question: Calculez la matrice des données centrées réduites ${sym_standardized}$.
quiz:
  heading: "{feature}"
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
hint: Divisez chaque colonne centrée par son écart-type. Chaque colonne est alors de somme nulle.
mistakes:
  not-standardized: Ces données sont seulement centrées. Divisez aussi chaque colonne par son écart-type.
solution:
  method: >-
    On divise chaque colonne centrée par son écart-type, pour que toutes les variables soient de variance 1.
