lesson: >-
  Une seule erreur au début fausse toute la suite, même si les calculs suivants sont irréprochables. Il faut donc
  vérifier depuis le début, en repartant de l’énoncé. Quelques tests rapides y aident : les colonnes centrées
  sont de somme nulle, une covariance a le signe de la tendance, les valeurs propres ont pour somme la trace et
  pour produit le déterminant, une matrice ne fait que multiplier son vecteur propre par un scalaire, et la variance
  des scores est la valeur propre.
