title: Tres observaciones que sí tienen CP1 = (1; 2; 2) con valor propio 252
problem:
  text: Se han medido tres variables en tres individuos.
