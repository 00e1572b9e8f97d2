title: Quatre points alignés, qu’une seule composante résume sans perte
problem:
  text: On a effectué deux mesures sur chacun des quatre individus.
