shares: "La somme des parts vaut 1 :"
trace: "La somme des valeurs propres est égale à la trace :"
eigenvector: >-
  La multiplication par ${matrix}$ ne change pas la direction de CP1. Elle ne fait que multiplier ce vecteur par
  ${sym_eigenvalue}_1$ :
scores: >-
  Les scores sur CP1 ont pour variance ${sym_eigenvalue}_1$. Leur moyenne étant nulle, on additionne leurs carrés
  et on divise par ${divisor}$.
scores_undivided: >-
  Les scores sur CP1 ont pour variance ${sym_eigenvalue}_1$. Leur moyenne étant nulle, on additionne leurs carrés.
common_denominator: Leur dénominateur commun, ${denominator}$, est lui aussi élevé au carré.
squares: >-
  La somme des carrés de tous les coefficients de ${data}$ est égale à la trace ci-dessous, tout comme la somme
  des carrés de ses valeurs singulières :
error: >-
  En calculant directement le carré de la distance de chaque individu à sa reconstitution, on retrouve la même
  erreur :
pythagoras: >-
  La partie conservée et la partie perdue sont orthogonales : la somme des carrés des scores, augmentée de l’erreur,
  donne donc le carré de la distance à la moyenne :
