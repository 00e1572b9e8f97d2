title: Part de variance sans réduction
question: >-
  Sans réduire les variables, c’est-à-dire à partir de ${sym_covariance}$, quelle part de la variance totale CP1
  explique-t-elle ?
hint: Divisez la plus grande valeur propre de la matrice de covariance par la somme des variances.
mistakes:
  not-standardized: >-
    C’est la part obtenue après réduction. Utilisez la matrice de covariance, et non la matrice de corrélation.
solution:
  method: >-
    La plus grande valeur propre de ${sym_covariance}$ elle-même est ${eigenvalue}$. On la divise par la somme des
    variances des variables, qui vaut ${total}$.
