title: Matrice de covariance
question:
  unscaled: Calculez la matrice de covariance ${sym_covariance}$.
  standardized: Calculez la matrice de covariance ${sym_covariance}$ des données brutes.
quiz:
  heading: "{feature}"
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
  as_correction: "{title} : le coefficient en ligne {row}, colonne {column}."
hint: Chaque coefficient est la somme des produits de deux colonnes centrées, divisée par le diviseur.
solution:
  given: Cette matrice est donnée.
  method: >-
    Chaque coefficient de ${formula}$ est la somme des produits terme à terme de deux colonnes centrées, divisée
    par ${divisor} = {number}$.
  method_undivided: Chaque coefficient de ${formula}$ est la somme des produits terme à terme de deux colonnes
    centrées.
  symmetric: La diagonale contient les variances, et la matrice est symétrique.
