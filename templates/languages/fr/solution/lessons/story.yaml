arrange: >-
  On détermine d’abord quels sont les individus (les lignes) et ce que l’on mesure sur chacun (les colonnes).
opposed: >-
  On interprète ensuite CP1 dans le contexte : c’est une variable synthétique qui oppose les variables {first}
  et {second}, et elle porte ${share}$ de la variance.
together: >-
  On interprète ensuite CP1 dans le contexte : c’est une variable synthétique le long de laquelle les variables
  {first} et {second} augmentent ensemble, et elle porte ${share}$ de la variance.
caution: Les coefficients dépendent des unités, et décrivent une liaison, non une cause.
