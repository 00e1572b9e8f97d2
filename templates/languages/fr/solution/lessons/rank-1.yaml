lesson: >-
  Tous les points sont alignés : il n’y a aucune dispersion en dehors de leur droite, et toutes les valeurs propres
  sont nulles sauf la première. CP1 est la direction de cette droite et porte toute la variance. Un seul score
  par individu, avec la moyenne et CP1, restitue exactement les données : ici, la réduction de dimension ne fait
  rien perdre.
