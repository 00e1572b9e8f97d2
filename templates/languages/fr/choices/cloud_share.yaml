title: Part de variance d’après le graphique
hint: Comparez la longueur du nuage à son épaisseur. La variance croît comme le carré de la dispersion.
question: Quelle part de la variance CP1 explique-t-elle ?
option: environ {percent} %
solution:
  reason: >-
    Le nuage est environ ${ratio}$ fois plus étendu le long de CP1 que dans la direction orthogonale. La variance
    étant proportionnelle au carré de la dispersion, la part vaut ${estimate}$.
