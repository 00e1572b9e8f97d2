title: Valeurs propres
question: Déterminez toutes les valeurs propres de ${matrix}$, par ordre décroissant.
quiz:
  label: ${sym_eigenvalue}_{{number}} =$
  type_only:
    one: Saisissez seulement la plus grande.
    other: Saisissez seulement celle de rang {count} dans l’ordre décroissant.
  as_correction:
    one: "{title} : la plus grande."
    other: "{title} : celle de rang {count} dans l’ordre décroissant."
hint: >-
  Chaque valeur propre est une racine de det(C − λI) = 0, et le carré de l’écart-type d’une composante. Rangez-les par
  ordre décroissant. Leur somme est la trace.
solution:
  given: "Les valeurs propres sont données : il suffit de les ordonner."
  from_deviations: R affiche l’écart-type de chaque composante. On l’élève au carré pour obtenir la valeur propre.
  shares_printed: >-
    Les parts et les parts cumulées se lisent aussi directement sur les deux lignes suivantes de la sortie.
  found_before: Les valeurs propres ont été obtenues lors du calcul des valeurs singulières.
  from_singular_values: >-
    La matrice ${matrix}$ est le quotient de ${product}$ par ${divisor}$ : chaque valeur propre est donc le carré
    d’une valeur singulière divisé par ${divisor}$. C’est la variance le long de la composante correspondante.
  from_singular_values_undivided: >-
    La matrice ${matrix}$ est égale à ${product}$ : chaque valeur propre est donc le carré d’une valeur singulière.
    C’est la variance le long de la composante correspondante.
  unknown_divisor: >-
    Chaque valeur propre est le carré d’une valeur singulière divisé par ${divisor}$. Ce diviseur n’est pas donné,
    mais il se simplifie dans toutes les parts et toutes les comparaisons : on peut donc le prendre égal à 1.
  meaning: Chaque valeur propre de ${matrix}$ est la variance le long d’une composante principale.
  diagonal: >-
    Ici, ${matrix}$ est diagonale : ses valeurs propres sont ses coefficients diagonaux. On les range par ordre
    décroissant.
  two_correlated: >-
    Pour une matrice de corrélation $2 \times 2$, le polynôme est inutile : les valeurs propres sont 1 plus la
    corrélation et 1 moins la corrélation.
  two_features: >-
    Les valeurs propres sont les solutions de ${equation}$, qui s’écrit, pour deux variables, ${expanded}$.
  quadratic_factors: On a donc ${polynomial}$, qui se factorise en ${factored}$.
  three_features: >-
    Les valeurs propres sont les solutions de ${equation}$, qui s’écrit, pour trois variables, ${expanded}$. Ici,
    ${sym_minors}$ est la somme des trois déterminants $2 \times 2$ obtenus en supprimant une ligne et la colonne
    de même indice.
  cubic: On a donc ${polynomial}$.
  zero_root: "Le terme constant est nul, donc ${sym_eigenvalue}$ se met en facteur :"
  try_divisors: On cherche une racine parmi les diviseurs du terme constant.
  try_simple_numbers: On cherche une racine parmi les petits entiers et les fractions simples.
  root_works: La valeur ${sym_eigenvalue} = {root}$ convient, car ${trial}$.
  divide: "Après division par le facteur correspondant, il reste un trinôme du second degré :"
  divide_and_factor: "Après division par le facteur correspondant, il reste un trinôme qui se factorise à son tour :"
  other_roots: "La formule des racines du trinôme donne les deux autres :"
  polynomial_factors: "Les valeurs propres sont les racines du polynôme caractéristique, qui se factorise :"
  blocks: >-
    Les deux premières variables ne sont pas corrélées aux deux dernières : le polynôme caractéristique est donc
    le produit de ceux des deux blocs $2 \times 2$. Les coefficients de chacun sont donnés par la trace et le
    déterminant de son bloc :
  hinted_root: L’indication fournit une racine, ce qui aide à factoriser.
  by_the_determinant: >-
    L’indication fournit une valeur propre, ${root}$. Les trois ont pour somme la trace et pour produit le déterminant :
  other_two: >-
    Les deux autres ont pour somme ${summed}$ et pour produit ${product}$, d’où une équation du second degré.
  by_the_trace: >-
    L’indication fournit une valeur propre, ${root}$. La somme des deux est la trace, ce qui donne l’autre :
  read_off: >-
    Les valeurs propres sont les racines du polynôme de l’indication, dont chaque facteur s’annule en l’une d’elles :
  numerical: >-
    Les valeurs propres sont les solutions de ${equation}$. La résolution à la main serait ici trop longue : on
    les calcule numériquement.
  rank_one: >-
    Les lignes de ${matrix}$ sont toutes des multiples d’une même ligne : la matrice est de rang 1. Une seule
    valeur propre est non nulle, et elle est égale à la trace :
