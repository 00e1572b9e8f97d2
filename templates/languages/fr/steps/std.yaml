title: Écarts-types
question:
  unscaled: Calculez l’écart-type de chaque variable.
  standardized: Calculez l’écart-type de chaque variable dans les données brutes.
quiz:
  label: "{feature} :"
  type_only: Saisissez seulement la valeur pour la variable {feature}.
  as_correction: "{title} : la valeur pour la variable {feature}."
hint: Un écart-type est la racine carrée d’une variance, lue sur la diagonale de la matrice de covariance.
solution:
  method: >-
    Un écart-type est la racine carrée d’une variance, et les variances se lisent sur la diagonale de ${sym_covariance}$.
