title: Composantes sur le graphique
hint: >-
  CP1 suit la plus grande dispersion du nuage, et CP2 lui est perpendiculaire. Les deux sens sur la droite
  conviennent.
question: Quelle flèche peut représenter CP{number} ?
option: flèche {letter}
solution:
  reason: >-
    CP1 suit la direction de plus grande dispersion, à environ {angle}° de l’axe horizontal, et CP2 lui est orthogonale.
    La flèche {letter} est portée par la droite de CP{number}. Le signe d’une composante étant arbitraire, la
    flèche opposée conviendrait aussi.
