title: Tracé
question: >-
  Sur le nuage des individus, tracez CP1 et CP2 sous forme de flèches issues du point moyen, et nommez-les.
typing:
  file: tracez vos flèches sur la feuille, ou décrivez-les ici ; la question est corrigée à la main
  page: Tracez vos flèches sur papier, ou décrivez-les ici. La question est corrigée à la main.
solution:
  model: >-
    Les deux flèches partent du point moyen. CP1 suit la direction de plus grande dispersion, et CP2 lui est orthogonale.
    Le sens et la longueur de chaque flèche sont libres. La figure du corrigé les représente.
