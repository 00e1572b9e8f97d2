title: Prévision
question:
  data: >-
    Avant tout calcul, esquissez le nuage de points : quelle est la tendance générale de la variable {feature_2}
    en fonction de la variable {feature_1} ?
  matrix: >-
    Avant tout calcul : quelle est la tendance générale de la variable {feature_2} en fonction de la variable
    {feature_1} ?
  spectrum: >-
    Avant tout calcul : CP1 porte-t-elle à elle seule strictement plus de la moitié de la variance totale ?
options:
  rising: croissante
  falling: décroissante
  flat: aucune
  'yes': oui
  'no': non
hint: Relisez les données de l’énoncé, et comparez votre prévision à vos calculs.
solution:
  over_half_rule: >-
    CP1 porte plus de la moitié de la variance si et seulement si sa valeur propre dépasse la somme de toutes
    les autres.
  over_half: "On a ici ${largest}$ contre ${others}$ : c’est donc le cas."
  not_over_half: "On a ici ${largest}$ contre ${others}$ : ce n’est donc pas le cas."
  from_covariance: La covariance des variables {first} et {second} vaut ${covariance}$, et son signe donne la
    tendance.
  sketch: >-
    On esquisse le nuage, avec {first} en abscisse et {second} en ordonnée. De gauche à droite, les points sont
    {points}.
  plot: On trace le nuage, avec {first} en abscisse et {second} en ordonnée.
  flat: Il n’y a pas de pente d’ensemble.
  flat_expect_zero: >-
    Il n’y a pas de pente d’ensemble : les hausses et les baisses se compensent, et on s’attend donc à une covariance
    nulle entre ces deux variables.
  constant: >-
    Il n’y a pas de tendance, car la variable {feature} est constante. On s’attend donc à une covariance nulle
    entre ces deux variables.
  upward: La tendance est croissante.
  downward: La tendance est décroissante.
  weakly_upward: La tendance est croissante, mais faible.
  weakly_downward: La tendance est décroissante, mais faible.
  expect_positive: On s’attend donc à une covariance positive.
  expect_negative: On s’attend donc à une covariance négative.
  expect_positive_pair: On s’attend donc à une covariance positive entre ces deux variables.
  expect_negative_pair: On s’attend donc à une covariance négative entre ces deux variables.
  same_sign: "CP1 suit la tendance : ses deux coordonnées devraient être de même signe."
  opposite_signs: "CP1 suit la tendance : ses deux coordonnées devraient être de signes contraires."
