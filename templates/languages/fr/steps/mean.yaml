title: Moyenne
question:
  unscaled: Calculez la moyenne ${sym_mean}$.
  standardized: Calculez la moyenne ${sym_mean}$ des données brutes.
quiz:
  label: "{feature} :"
  type_only: Saisissez seulement la valeur pour la variable {feature}.
  as_correction: "{title} : la valeur pour la variable {feature}."
hint: Faites la somme de chaque colonne, et divisez par le nombre de lignes.
mistakes:
  wrong-divisor: >-
    Une moyenne est la somme de la colonne divisée par le nombre de lignes, quel que soit le diviseur de C.
solution:
  method: >-
    L’ACP mesure la dispersion autour de la moyenne. On fait la somme de chaque colonne et on divise par ${sym_rows}
    = {rows}$.
