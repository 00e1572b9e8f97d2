from_data: >-
  Toute la méthode est là : centrer, former la matrice de covariance, puis en chercher les valeurs propres et
  les vecteurs propres.
from_covariance: La matrice de covariance suffit pour faire l’ACP.
lesson: >-
  CP1 est la direction dans laquelle les données sont le plus dispersées, et sa valeur propre est la variance
  dans cette direction. En décrivant chaque individu par son seul score sur CP1, on conserve ${share}$ de la variance.
