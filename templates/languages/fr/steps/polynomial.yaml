title: Polynôme caractéristique
question: Calculez le polynôme caractéristique $\det({sym_eigenvalue} {sym_identity} - {matrix})$.
typing:
  file: un polynôme, comme x^2 - 83x + 17, ou ses coefficients par puissances décroissantes
  page: Un polynôme, comme x^2 - 83x + 17
quiz:
  label: "Coefficient de ${sym_eigenvalue}^{{power}}$ :"
  type_only: Saisissez seulement le coefficient de ${sym_eigenvalue}^{{power}}$.
hint: >-
  Développez det(λI − C). Le polynôme est unitaire, son deuxième coefficient est l’opposé de la trace, et le dernier
  est le déterminant, au signe près.
mistakes:
  trace-sign: Dans le polynôme caractéristique, la trace est précédée d’un signe moins.
solution:
  two_features: Pour deux variables, il s’écrit ${expanded}$.
  three_features: >-
    Pour trois variables, il s’écrit ${expanded}$. Ici, ${sym_minors}$ est la somme des trois déterminants $2
    \times 2$ obtenus en supprimant une ligne et la colonne de même indice.
  from_roots: >-
    Ses racines sont les valeurs propres : on développe donc le produit des facteurs ${sym_eigenvalue} - {sym_eigenvalue}_i$.
