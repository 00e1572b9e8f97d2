plane: >-
  Quand la plus grande valeur propre est multiple, les données ont la même dispersion dans toutes les directions
  d’un plan, et CP1 n’est pas unique.
subspace: >-
  Quand la plus grande valeur propre est multiple, les données ont la même dispersion dans toutes les directions
  d’un sous-espace, et CP1 n’est pas unique.
lesson: >-
  Chacune de ces directions convient, la composante suivante étant prise orthogonale à celle que l’on a choisie.
  Deux logiciels peuvent donner des composantes différentes et avoir tous deux raison : il ne faut donc interpréter
  ni les unes ni les autres.
