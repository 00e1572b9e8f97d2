title: Trois individus pour lesquels on a bien CP1 = (1; 2; 2), de valeur propre 252
problem:
  text: On a effectué trois mesures sur chacun des trois individus.
