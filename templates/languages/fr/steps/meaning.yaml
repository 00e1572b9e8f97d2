title: Interprétation de CP1
question: Que nous apprend CP1 sur les données ?
options:
  a: les deux variables augmentent ensemble, et la variable {feature_1} pèse le plus
  b: les deux variables augmentent ensemble, et la variable {feature_2} pèse le plus
  c: les deux variables évoluent en sens contraires, et la variable {feature_1} pèse le plus
  d: les deux variables évoluent en sens contraires, et la variable {feature_2} pèse le plus
hint: >-
  Les signes des coefficients de CP1 indiquent si les variables évoluent ensemble, et leurs valeurs absolues laquelle
  pèse le plus.
solution:
  weights: >-
    Dans CP1, la variable {first} a pour coefficient ${first_weight}$, et la variable {second} a pour coefficient
    ${second_weight}$.
  same_sign: "Les signes sont les mêmes : le long de CP1, les deux variables augmentent ensemble."
  opposite_signs: "Les signes sont contraires : le long de CP1, l’une augmente quand l’autre diminue."
  barely_larger_weight: >-
    En valeur absolue, les coefficients coïncident à la précision affichée, mais celui de la variable {feature}
    est légèrement plus grand, car sa variance l’est aussi.
  larger_weight: >-
    En valeur absolue, le coefficient de la variable {feature} est le plus grand : dans les unités données, c’est
    elle qui varie le plus le long de CP1.
