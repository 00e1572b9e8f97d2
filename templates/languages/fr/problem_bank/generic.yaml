title: Toute la méthode sur cinq points
problem:
  text: On a effectué deux mesures sur chacun des cinq individus.
