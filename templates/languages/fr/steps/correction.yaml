title: Résultat corrigé
question: Donnez le bon résultat de cette étape.
typing:
  file: >-
    sous la forme propre à cette étape : un nombre 17/83, une liste [17/83; -1,234] ou des lignes [[17/83; -1,234];
    ...]
  page: Un nombre, une liste 1; 2 ou des lignes [[1; 2]; [3; 4]]
hint: Trouvez la première étape fausse, et refaites-la à partir des étapes précédentes.
solution:
  see_above: Le bon résultat est celui qui a été calculé plus haut.
