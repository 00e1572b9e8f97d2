title: Les sommets d’un rectangle, où les composantes sont les axes
problem:
  text: On a effectué deux mesures sur chacun des quatre individus.
