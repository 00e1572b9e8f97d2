title: Reconstitution du nouvel individu
question:
  one: Reconstituez le nouvel individu à partir de CP1 seule, dans les unités d’origine.
  other: >-
    Reconstituez le nouvel individu à partir des {count} premières composantes, dans les unités d’origine.
quiz:
  label: "{feature} :"
  type_only: Saisissez seulement la valeur pour la variable {feature}.
hint: >-
  Multipliez chaque score retenu par sa composante unitaire et additionnez. Défaites la réduction s’il y a lieu,
  puis ajoutez la moyenne.
mistakes:
  not-centered: Il manque la moyenne. Centrez avant de projeter, et rajoutez-la ensuite.
  not-standardized: >-
    La réduction manque, ou n’est pas annulée. Après la projection, multipliez chaque variable par son écart-type,
    et ajoutez la moyenne.
solution:
  method:
    one: On multiplie le vecteur unitaire de CP1 par le score.
    other: On multiplie chaque composante unitaire retenue par son score, et on additionne.
  restore:
    unscaled: "Ce résultat est mesuré à partir de la moyenne, que l’on rajoute donc :"
    standardized: >-
      Ce résultat est mesuré en écarts-types à partir de la moyenne. On multiplie donc par ceux-ci et on rajoute
      la moyenne :
