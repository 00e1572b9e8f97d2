title: Première erreur
question: Quelle est la première étape dont le résultat est faux ?
hint: Refaites les calculs depuis le début, et arrêtez-vous à la première étape où votre résultat diffère.
solution:
  method: >-
    Les étapes ci-dessus reprennent les calculs depuis le début. On leur compare dans l’ordre les résultats de
    l’étudiant, aux arrondis près et au signe des composantes près.
  sound_steps:
    one: La première étape est juste.
    other: Les {count} premières étapes sont justes.
  first_to_differ: La première qui diffère est l’étape *{step}*.
  first_to_differ_with_value: La première qui diffère est l’étape *{step}*, où l’étudiant trouve ${value}$.
  divisor_used: "L’étudiant s’est trompé de diviseur : {used} au lieu de {right}."
  shares_swapped: >-
    L’étudiant a confondu la part de chaque composante avec les parts cumulées, qui en sont les sommes successives.
  mistakes:
    wrong-divisor: "L’étudiant s’est trompé de diviseur : toutes les valeurs sont donc faussées par le même facteur."
    not-centered: L’étudiant a utilisé les données brutes, sans retrancher la moyenne.
    sign-slip: Les valeurs absolues sont justes, mais un signe est faux.
    wrong-roots: >-
      Ces valeurs ont pour somme la trace, mais leur produit n’est pas le déterminant : ce ne sont donc pas les
      racines du polynôme caractéristique.
    wrong-component: >-
      L’étudiant a pris un vecteur propre associé à une autre valeur propre. Les composantes sont numérotées par
      valeurs propres décroissantes.
    not-normalized: L’étudiant n’a pas normé la composante.
    sigma-for-lambda: >-
      L’étudiant a confondu les valeurs propres, qui sont des variances, avec leurs racines carrées ou avec des
      valeurs singulières.
    wrong-total: >-
      L’étudiant a divisé par le mauvais total. Une part se rapporte à la somme de toutes les valeurs propres.
    transposed-data: >-
      L’étudiant a échangé les lignes et les colonnes. Les lignes sont les individus : les sommes se font donc
      par colonne.
    rows-for-columns: >-
      L’étudiant a lu une ligne de la matrice des vecteurs propres, ou a mis les coordonnées dans le désordre.
      Les vecteurs propres en sont les colonnes.
    not-standardized: L’étudiant a confondu les données brutes et les données centrées réduites.
    not-orthogonal: C’est un vecteur propre, mais il n’est pas orthogonal aux composantes précédentes.
    zero-vector: "Le vecteur nul n’a pas de direction : ce n’est jamais un vecteur propre."
    k-off-by-one: >-
      L’étudiant s’est arrêté à la mauvaise composante. C’est la première part cumulée supérieure ou égale au
      seuil qui décide.
    roots-not-halved: >-
      L’étudiant a oublié de diviser par 2 dans la formule des racines : ces valeurs ont donc pour somme le double
      de la trace.
    trace-sign: L’étudiant s’est trompé sur le signe de la trace dans le polynôme caractéristique.
    plus-lambda: L’étudiant a ajouté la valeur propre à la diagonale au lieu de la retrancher.
    row-as-vector: L’étudiant a pris une ligne du système pour le vecteur, alors que celui-ci doit lui être orthogonal.
    squared-length: L’étudiant a divisé la composante par le carré de sa norme.
    change-misread: L’étudiant a modifié l’autre variable, ou a fait tourner le nuage dans l’autre sens.
    factor-not-squared: L’étudiant a multiplié une variance par le facteur de la variable, et non par son carré.
    entry-slip: L’étudiant s’est trompé sur un élément ; les autres sont justes.
  some_signs: Changer tous les signes serait sans conséquence, mais n’en changer qu’une partie est une erreur.
  later_steps: Les étapes suivantes peuvent être fausses elles aussi, mais l’erreur commence ici.
