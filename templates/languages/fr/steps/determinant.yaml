title: Déterminant
question: Calculez le déterminant de ${matrix}$.
quiz:
  as_correction: "{title} : ce nombre."
hint: Recalculez le déterminant. Il est égal au produit des valeurs propres.
solution:
  from_eigenvalues: Le déterminant est le produit des valeurs propres.
  two_by_two: On fait le produit des coefficients diagonaux, et on retranche celui des deux autres.
  three_by_three: On développe selon la première ligne.
  also_from_eigenvalues: Le résultat est aussi le produit des valeurs propres.
