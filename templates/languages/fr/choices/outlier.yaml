title: Effet du point aberrant
hint: >-
  Un individu contribue à la variance par le carré de sa distance à la moyenne. Regardez à quelle distance et dans
  quelle direction se trouve le point aberrant.
question: Sur le second graphique, un point aberrant s’ajoute aux individus. Quel est son effet sur CP1 ?
options:
  turns: elle tourne de plus de 45°
  gains: elle tourne à peine, et sa part de variance augmente
  loses: elle tourne à peine, et sa part de variance diminue
solution:
  squares: Chaque individu contribue à la variance par le carré de sa distance à la moyenne.
  turns: >-
    Le point aberrant est si loin sur le côté qu’il pèse plus que tout le nuage. CP1 tourne vers lui d’environ
    {angle}°.
  gains: >-
    Le point aberrant est dans la direction de CP1 et y ajoute de la variance. La part de CP1 monte de ${before}$
    à ${after}$.
  loses: >-
    Le point aberrant est sur le côté, mais trop proche pour peser plus que tout le nuage. Il ajoute de la variance
    le long de CP2 : la part de CP1 tombe donc de ${before}$ à ${after}$.
