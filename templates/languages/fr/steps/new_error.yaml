title: Erreur pour le nouvel individu
question:
  unscaled:
    one: Calculez le carré de la distance entre le nouvel individu et sa reconstitution à partir de CP1.
    other: >-
      Calculez le carré de la distance entre le nouvel individu et sa reconstitution à partir des {count} premières
      composantes.
  standardized:
    one: >-
      Calculez, dans les unités d’origine, le carré de la distance entre le nouvel individu et sa reconstitution
      à partir de CP1.
    other: >-
      Calculez, dans les unités d’origine, le carré de la distance entre le nouvel individu et sa reconstitution
      à partir des {count} premières composantes.
hint: >-
  Retranchez au point sa reconstitution, tous deux dans les unités d’origine, et additionnez les carrés des
  différences.
solution:
  method: L’écart à la reconstitution est ${residual}$. On additionne les carrés de ses coordonnées.
