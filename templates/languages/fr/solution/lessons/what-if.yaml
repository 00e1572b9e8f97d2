lesson: >-
  L’ACP ne voit que la forme et la taille du nuage. Une translation ne change rien. Une homothétie, ou un changement
  de diviseur, multiplie les valeurs propres par un même facteur et conserve les composantes. Une rotation ou
  une symétrie déplace les composantes et conserve les valeurs propres. Dans tous ces cas, les parts de variance
  restent les mêmes. Seul un changement de forme, comme la dilatation ou la duplication d’une variable, peut les
  modifier.
