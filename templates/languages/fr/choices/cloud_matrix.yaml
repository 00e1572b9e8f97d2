title: Covariance d’après le graphique
hint: >-
  La pente du nuage donne le signe de la covariance. Sa largeur et sa hauteur montrent quelle variance est la plus
  grande.
question: Quelle matrice est la plus proche de la matrice de covariance ?
solution:
  rising: "Le nuage monte vers la droite : la covariance est donc positive."
  falling: "Le nuage descend vers la droite : la covariance est donc négative."
  wider: Il est plus large que haut, donc la première variance est la plus grande.
  taller: Il est plus haut que large, donc la seconde variance est la plus grande.
