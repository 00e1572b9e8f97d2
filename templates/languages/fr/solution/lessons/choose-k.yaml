lesson: >-
  On trie les valeurs propres, puis on retient des composantes jusqu’à ce que leur part cumulée atteigne le seuil.
  L’égalité suffit. Le seuil est un compromis entre simplicité et variance perdue ; l’éboulis des valeurs propres
  montre ce qu’apporterait chaque composante supplémentaire.
