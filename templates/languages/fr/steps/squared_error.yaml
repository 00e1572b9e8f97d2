title: Somme des carrés des erreurs
question:
  unscaled:
    one: >-
      On reconstitue les données à partir de CP1 seule. Calculez la somme des carrés des erreurs sur toutes les données, sans la diviser.
    other: >-
      On reconstitue les données à partir des {count} premières composantes. Calculez la somme des carrés des
      erreurs sur toutes les données, sans la diviser.
  standardized:
    one: >-
      On reconstitue les données centrées réduites à partir de CP1 seule. Calculez la somme des carrés des erreurs
      sur toutes les données, sans la diviser.
    other: >-
      On reconstitue les données centrées réduites à partir des {count} premières composantes. Calculez la somme
      des carrés des erreurs sur toutes les données, sans la diviser.
hint: >-
  Additionnez les valeurs propres écartées et multipliez par le diviseur. C’est la somme des carrés des valeurs
  singulières écartées.
mistakes:
  wrong-divisor: >-
    On demande la somme non divisée. Multipliez les valeurs propres écartées par le diviseur qu’indique l’énoncé.
solution:
  method: >-
    Ce qui manque à la reconstitution est la dispersion le long des composantes écartées. Chaque valeur propre
    est une somme de carrés divisée par ${number}$ : on additionne donc celles qui sont écartées, et on multiplie
    par ce nombre.
  undivided: >-
    Ce qui manque à la reconstitution est la dispersion le long des composantes écartées : on additionne donc
    les carrés de leurs valeurs singulières. Ici, ces carrés sont les valeurs propres.
