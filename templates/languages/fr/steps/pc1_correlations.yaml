title: Corrélations avec CP1
question: Calculez la corrélation entre les scores sur CP1 et chaque variable.
quiz:
  label: "{feature} :"
  type_only: Saisissez seulement la valeur absolue du résultat pour la variable {feature}.
hint: >-
  Multipliez chaque coefficient de CP1 unitaire par √λ, et divisez par l’écart-type de la variable correspondante.
solution:
  covariances: >-
    Les scores ont pour variance ${sym_eigenvalue}_1$, et leur covariance avec une variable est le produit de
    ${sym_eigenvalue}_1$ par le coefficient de celle-ci dans CP1 unitaire.
  method: >-
    Chaque corrélation est donc le coefficient multiplié par ${root}$ et divisé par l’écart-type de la variable.
  method_standardized: >-
    Chaque corrélation est donc le coefficient multiplié par ${root}$ et divisé par l’écart-type de la variable,
    qui vaut 1 après réduction.
  either_sign: Avec la CP1 opposée, toutes changent de signe.
