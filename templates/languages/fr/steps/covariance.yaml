title: Matrice de covariance
question:
  unscaled: Calculez la matrice de covariance ${sym_covariance}$.
  standardized: Calculez la matrice de covariance ${sym_covariance}$ des données brutes.
quiz:
  heading: "{feature}"
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
  as_correction: "{title} : le coefficient en ligne {row}, colonne {column}."
hint: >-
  Multipliez deux colonnes centrées terme à terme, additionnez, puis divisez par le diviseur. Si une matrice est
  donnée avec une modification des données, cherchez l’effet de celle-ci sur chaque coefficient.
solution:
  given: Cette matrice est donnée.
  method: >-
    Chaque coefficient de ${formula}$ est la somme des produits terme à terme de deux colonnes centrées, divisée
    par ${divisor} = {number}$.
  method_undivided: Chaque coefficient de ${formula}$ est la somme des produits terme à terme de deux colonnes
    centrées.
  symmetric: La diagonale contient les variances, et la matrice est symétrique.
