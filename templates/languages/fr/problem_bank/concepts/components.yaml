flipped-component:
  question: Si un vecteur convient pour CP1, alors son opposé convient aussi.
  reason: Inverser le sens change le signe de tous les scores, ce qui laisse leur variance inchangée.
right-angles:
  question: >-
    Deux vecteurs propres d’une matrice de covariance associés à des valeurs propres distinctes sont toujours
    orthogonaux.
  reason: >-
    La matrice étant symétrique, on obtient le même produit scalaire en l’appliquant à l’un ou à l’autre des deux
    vecteurs. Leur produit scalaire donne donc le même résultat, qu’on le multiplie par l’une ou par l’autre valeur
    propre : il est nul.
widest-direction:
  question: >-
    Il n’existe aucune direction dans laquelle les individus projetés ont une variance strictement plus grande
    que le long de CP1.
  reason: >-
    La variance le long d’un vecteur unitaire quelconque est une moyenne pondérée des valeurs propres. Elle ne
    peut donc pas dépasser la plus grande, qui est la variance le long de CP1.
squared-weights:
  question: La somme des carrés des coordonnées de CP2 vaut 1.
  reason: >-
    Cette somme est le carré de la norme du vecteur, et toute composante est de norme 1, quelle que soit sa valeur
    propre.
pc2-in-a-plane:
  question: Avec deux variables, tout vecteur unitaire orthogonal à CP1 convient pour CP2.
  reason: >-
    CP2 est orthogonale à CP1. Un plan ne contient que deux tels vecteurs unitaires, opposés l’un à l’autre.
pc2-in-space:
  question: Avec trois variables, tout vecteur unitaire orthogonal à CP1 convient pour CP2.
  reason: >-
    Parmi ces vecteurs, CP2 doit être de variance maximale. Dans l’exemple, le troisième axe est orthogonal à
    CP1, mais le deuxième porte plus de variance.
one-pc1:
  question: Au signe près, CP1 est toujours unique.
  reason: >-
    Ce n’est vrai que si la plus grande valeur propre est simple. Dans l’exemple, toutes les directions ont la
    même variance : tout vecteur unitaire convient donc pour CP1.
widest-feature:
  question: >-
    Si une variable a une variance strictement plus grande que toutes les autres, alors CP1 est portée par l’axe
    de cette variable.
  reason: >-
    Quand cette variable est corrélée à une autre, une combinaison des deux a plus de variance qu’elle seule.
summed-weights:
  question: La somme des coordonnées de CP1 vaut toujours $1$ ou $-1$.
  reason: C’est la somme de leurs carrés qui vaut 1. Les coordonnées ne sont pas des parts.
any-eigenvector:
  question: Tout vecteur propre de la matrice de covariance, une fois normé, convient pour CP1.
  reason: >-
    Il doit aussi être associé à la plus grande valeur propre. Dans l’exemple, CP2 est également un vecteur propre
    unitaire, et porte moins de variance.
regression-line:
  question: >-
    Avec deux variables corrélées, CP1 est parallèle à la droite de régression (des moindres carrés) de la seconde
    sur la première.
  reason: >-
    La régression rend petites les distances verticales, et l’ACP les distances orthogonales. La pente de la droite
    de régression est la covariance divisée par la première variance. Dans l’exemple, elle vaut $2/5$, alors que
    CP1 a pour pente $1/2$.
aim-of-pc1:
  question: On projette les individus sur une direction. Que garantit le choix de CP1 comme direction ?
  options:
    widest: leur variance est la plus grande possible
    narrowest: leur variance est la plus petite possible
    range: leur étendue est la plus grande possible
    mean: leur moyenne non centrée est la plus grande possible
  reason: >-
    L’ACP maximise la variance. Dans l’exemple, l’étendue est plus grande le long d’une diagonale du rectangle
    que le long de CP1, et la moyenne se trouve dans une autre direction encore.
closest-line:
  question: >-
    On trace le nuage de points de deux variables. Parmi les droites passant par le point moyen, quelle somme
    celle de CP1 minimise-t-elle ?
  options:
    perpendicular: celle des carrés des distances orthogonales des individus à la droite
    vertical: celle des carrés des distances verticales des individus à la droite
    horizontal: celle des carrés des distances horizontales des individus à la droite
    unsquared: celle des distances orthogonales des individus à la droite, non élevées au carré
  reason: >-
    D’après le théorème de Pythagore, le carré du score d’un individu et le carré de sa distance à la droite ont
    pour somme le carré de sa distance à la moyenne. Maximiser l’une des sommes revient donc à minimiser l’autre.
    Les distances verticales et horizontales donnent les deux droites de régression. Dans l’exemple, la somme
    des distances non élevées au carré est plus petite pour le premier axe que pour CP1.
falling-cloud:
  question: >-
    Un jeu de données a deux variables, de covariance strictement négative. Que peut-on en déduire pour les deux
    coordonnées de CP1 ?
  options:
    opposite: elles sont de signes contraires
    negative: elles sont toutes deux négatives
    equal: elles ont la même valeur absolue
    zero: l’une des deux est nulle
  reason: >-
    Une variable tend à diminuer quand l’autre augmente : le nuage s’allonge donc le long d’une droite descendante.
    On choisit librement laquelle des coordonnées est négative, et leurs valeurs absolues dépendent des variances.
singular-vector:
  question: >-
    La matrice des données centrées a un individu par ligne. Un vecteur singulier à droite associé à sa plus grande
    valeur singulière convient pour CP1.
  reason: >-
    La matrice de covariance est un multiple de ${sym_centered}^{{sym_transpose}} {sym_centered}$, dont les vecteurs
    propres sont les vecteurs singuliers à droite. Les valeurs propres de ce produit sont les carrés des valeurs
    singulières : l’ordre est donc le même.
inverse-of-components:
  question: La matrice dont les colonnes sont toutes les composantes a pour inverse sa transposée.
  reason: >-
    Les coefficients du produit de la transposée par la matrice sont les produits scalaires des composantes. Ils valent
    1 sur la diagonale et 0 ailleurs.
narrowest-direction:
  question: >-
    Il n’existe aucune direction dans laquelle les individus projetés ont une variance strictement plus petite que le
    long de CP2.
  reason: >-
    C’est la dernière composante qui a la plus petite variance. Ce n’est CP2 qu’avec deux variables, ou si les valeurs
    propres suivantes sont égales à la sienne.
