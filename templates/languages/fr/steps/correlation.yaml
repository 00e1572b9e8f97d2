title: Matrice de corrélation
question: Calculez la matrice de corrélation ${sym_correlation}$.
quiz:
  heading: "{feature}"
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
  as_correction: "{title} : le coefficient en ligne {row}, colonne {column}."
hint: Divisez chaque covariance par les écarts-types de ses deux variables.
solution:
  method: >-
    On divise chaque covariance par les deux écarts-types. Les unités disparaissent et la diagonale ne contient
    plus que des 1 : ${sym_correlation}$ est la matrice de covariance des données centrées réduites.
