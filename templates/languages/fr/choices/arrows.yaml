title: Corrélation sur le biplot
hint: Regardez l’angle entre les deux flèches. Son cosinus vaut à peu près la corrélation.
question: D’après le biplot, que dire de la corrélation entre les variables {first} et {second} ?
options:
  together: elle est nettement positive
  unrelated: elle est proche de zéro
  opposed: elle est nettement négative
solution:
  reason: >-
    Leurs flèches font un angle d’environ {angle}°. De longues flèches de même sens suggèrent une corrélation positive,
    des flèches opposées une corrélation négative, et un angle droit une corrélation nulle. Ce n’est qu’une indication,
    car le biplot ne montre pas les composantes suivantes.
