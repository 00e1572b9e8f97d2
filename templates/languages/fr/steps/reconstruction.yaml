title: Reconstitution
question:
  one: >-
    Reconstituez chaque individu à partir de CP1 seule, dans les unités d’origine et en rajoutant la moyenne.
  other: >-
    Reconstituez chaque individu à partir des {count} premières composantes, dans les unités d’origine et en rajoutant
    la moyenne.
quiz:
  heading: "{feature}"
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
hint: Multipliez chaque score retenu par sa composante unitaire, additionnez, puis ajoutez la moyenne.
mistakes:
  not-centered: Il manque la moyenne. Centrez avant de projeter, et rajoutez-la ensuite.
solution:
  method:
    one: >-
      On part de la moyenne, et on se déplace le long de CP1 d’une quantité égale au score de l’individu : on
      ajoute donc le vecteur unitaire multiplié par le score.
    other: >-
      On part de la moyenne, et on se déplace le long de chaque composante retenue d’une quantité égale au score
      de l’individu : on ajoute donc le vecteur unitaire multiplié par le score.
  method_standardized: >-
    Pour chaque composante retenue, on multiplie le vecteur unitaire par le score de l’individu. On additionne,
    on multiplie chaque variable par son écart-type, puis on rajoute la moyenne.
  whole_numbers:
    one: >-
      Il est plus simple d’écrire ce déplacement comme un multiple du vecteur directeur à coordonnées entières.
      Le facteur est le produit scalaire de l’individu centré et de ce vecteur, divisé par {squared_lengths}.
    other: >-
      Il est plus simple d’écrire ce déplacement comme un multiple du vecteur directeur à coordonnées entières
      de la composante. Le facteur est le produit scalaire de l’individu centré et de ce vecteur, divisé par {squared_lengths}.
