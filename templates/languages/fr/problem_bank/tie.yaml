title: Un losange, où toute direction est une première composante
problem:
  text: On a effectué deux mesures sur chacun des quatre individus.
