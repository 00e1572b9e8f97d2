three_entries: Voici trois coefficients ; les autres s’obtiennent de la même façon.
quadratic_formula: On a donc ${polynomial}$. D’après la formule des racines du trinôme,
smaller_root: >-
  Avec le signe moins, les arrondis fausseraient l’autre racine. Le produit des deux racines étant le terme constant,
  on divise celui-ci par la première :
row_says: La ligne {row} donne ${equation}$.
one_solution: Une solution est ${vector}$.
make_unit: "En divisant ce vecteur par sa norme, on le rend unitaire :"
