lesson: >-
  Vérifier une composante est bien plus rapide que la calculer, mais il faut deux tests. D’abord, ${matrix} {sym_candidate}$
  doit être un multiple de ${sym_candidate}$, avec le même facteur pour toutes les coordonnées. Ensuite, ce facteur
  doit être la plus grande valeur propre. Le premier test, à lui seul, montre seulement qu’il s’agit de l’une
  des composantes.
