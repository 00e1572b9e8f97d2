title: Une tendance décroissante, où les coefficients de CP1 sont de signes contraires
problem:
  text: On a effectué deux mesures sur chacun des quatre individus.
