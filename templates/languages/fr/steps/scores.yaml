title: Scores sur CP1
question:
  any_length:
    unscaled: Normez votre vecteur directeur de CP1, puis calculez le score de chaque individu centré sur cette composante.
    standardized: Normez votre vecteur directeur de CP1, puis calculez le score de chaque individu centré réduit sur cette composante.
  unit:
    unscaled: Calculez le score de chaque individu centré sur votre CP1 unitaire.
    standardized: Calculez le score de chaque individu centré réduit sur votre CP1 unitaire.
quiz:
  label: "Individu {number} :"
  type_only: Saisissez seulement la valeur absolue du score de l’individu {row}.
  as_correction: "{title} : la valeur absolue du score de l’individu {row}."
hint: Multipliez chaque ligne centrée par le vecteur unitaire de CP1. La somme des scores est nulle.
solution:
  method: >-
    Le score d’un individu est sa coordonnée le long de CP1. C’est le produit scalaire de sa ligne dans ${data}$
    et du vecteur unitaire ${sym_component}_1$.
  divide_last: >-
    Le plus simple est de multiplier d’abord par ${direction}$, et de ne diviser par sa norme ${length}$ qu’à
    la fin.
  either_sign: Avec la CP1 opposée, tous les scores changent de signe, ce qui est tout aussi juste.
  other_choices: Un autre choix de CP1 donne d’autres scores, tout aussi justes.
  along_axis: >-
    CP1 est l’axe de la variable {feature} : les scores sont donc la colonne de cette variable dans ${data}$.
