lesson: >-
  Quand les variables sont non corrélées, la matrice de covariance est déjà diagonale et l’ACP n’a aucune rotation
  à effectuer. Les composantes sont les axes d’origine, classés par variance. CP1 est la variable la plus dispersée,
  qu’elle figure en premier ou non.
