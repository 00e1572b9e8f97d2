title: Covariance des données projetées
question: >-
  Déterminez la matrice de covariance des données projetées ${sym_projected}$ (les scores sur toutes les composantes).
quiz:
  heading: CP{number}
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
hint: Les composantes sont non corrélées, et la variance de chacune est sa valeur propre.
solution:
  method: >-
    Il est inutile de refaire des sommes de produits. La matrice de covariance de ${sym_projected}$ est ${product}$ ;
    comme les colonnes de ${sym_components}$ sont des vecteurs propres orthonormés, c’est la matrice diagonale
    des valeurs propres. Les zéros signifient que les composantes sont non corrélées.
