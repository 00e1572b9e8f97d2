title: Variance totale
question: Calculez la variance totale, c’est-à-dire la trace de ${matrix}$.
quiz:
  as_correction: "{title} : ce nombre."
hint: La trace est la somme des coefficients diagonaux, et aussi celle des valeurs propres.
solution:
  from_eigenvalues: >-
    Chaque valeur propre est la variance le long d’une composante : la variance totale est donc leur somme.
  from_diagonal: >-
    La trace est la somme des coefficients diagonaux, c’est-à-dire des variances de toutes les variables. C’est
    exactement ce total que se partagent les valeurs propres.
