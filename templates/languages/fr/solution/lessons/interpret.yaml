lesson: >-
  La valeur propre indique l’importance d’une composante, et les coefficients ce qu’elle mesure. Les critères
  de choix du nombre de composantes sont empiriques et ne concordent pas toujours. Un autre logiciel peut changer
  le signe d’une composante, et avec lui celui de tous ses scores.
