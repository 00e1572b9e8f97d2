title: Individus sur le biplot
hint: >-
  Projetez chaque individu à angle droit sur la droite qui porte la flèche de la variable. La proximité de la pointe
  ne compte pas.
question: >-
  D’après le biplot, lequel des individus numérotés a la plus grande valeur pour la variable {feature} ?
option: individu {number}
solution:
  reason: >-
    On projette orthogonalement chaque individu sur la droite qui porte la flèche de la variable {feature}. L’individu
    {number} se projette le plus loin dans le sens de la flèche. Pour vérifier, on multiplie les deux scores de
    chaque individu par les deux coefficients de cette variable et on additionne : on obtient environ ${values}$.
