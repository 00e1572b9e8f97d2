title: Signe d’un score
hint: >-
  Multipliez le signe de chaque coefficient par celui de l’écart de cette variable à sa moyenne. Les deux termes sont-ils de
  même signe ?
question: >-
  Un individu est au-dessus de la moyenne pour la variable {first}, au-dessous pour la variable {second}, et à
  la moyenne pour toutes les autres. Avec les signes affichés, que dire de son score sur CP{number} ?
options:
  positive: il est forcément positif
  negative: il est forcément négatif
  depends: les deux sont possibles
solution:
  reason: >-
    Un score est la somme des produits de chaque coefficient par l’écart de l’individu à la moyenne. Ici, c’est
    ${first_weight}$ fois un nombre positif ({first}), plus ${second_weight}$ fois un nombre négatif ({second}).
  positive: Tous les termes de cette somme sont positifs ou nuls.
  negative: Tous les termes de cette somme sont négatifs ou nuls.
  depends: "Les deux termes sont de signes contraires : tout dépend de l’ampleur des écarts."
