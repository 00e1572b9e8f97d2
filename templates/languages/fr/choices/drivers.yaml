title: Plus grands coefficients
hint: Comparez les valeurs absolues des coefficients dans cette composante, sans tenir compte de leur signe.
question: Quelles sont les deux variables qui contribuent le plus à CP{number} ?
solution:
  reason: >-
    C’est la valeur absolue d’un coefficient qui compte, et non son signe. Dans CP{number}, les plus grands en
    valeur absolue sont ${first_weight}$ ({first}) et ${second_weight}$ ({second}).
