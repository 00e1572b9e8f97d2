zero-vector:
  cause: le vecteur nul a été pris pour un vecteur propre
  hint: >-
    Le vecteur nul vérifie Cu = λu pour tout λ, mais il n’a pas de direction : ce n’est pas un vecteur propre.
    Fixez une coordonnée à une valeur non nulle et déduisez-en les autres.
wrong-divisor:
  label: mauvais diviseur
  cause: le diviseur utilisé n’est pas le bon
  hint: >-
    C’est ce que donne un autre diviseur. Vérifiez celui qu’indique l’énoncé, et que vous avez divisé exactement
    une fois.
factor-not-squared:
  cause: le facteur d’une variable n’a pas été élevé au carré
  hint: >-
    Une variance est une moyenne de carrés : un facteur appliqué à une variable intervient donc deux fois dans
    sa variance.
change-misread:
  cause: la modification a été mal lue
  hint: >-
    Ceci correspond à une autre modification. Vérifiez quelle variable est modifiée, ou dans quel sens le nuage
    tourne.
wrong-component:
  label: autre valeur propre
  cause: le résultat correspond à une autre composante
  hint: >-
    Ceci correspond à une autre valeur propre. Les composantes sont numérotées par valeurs propres décroissantes :
    vérifiez quel λ vous avez utilisé.
not-orthogonal:
  cause: des composantes de même valeur propre n’ont pas été choisies orthogonales
  hint: >-
    C’est un vecteur propre, mais les composantes doivent aussi être orthogonales : son produit scalaire avec
    chacune de vos composantes précédentes doit être nul.
not-normalized:
  label: non unitaire
  cause: la composante n’a pas été normée
  hint: Le vecteur directeur est utilisé sans avoir été normé. Divisez-le d’abord par sa norme.
not-centered:
  label: non centré
  cause: les données n’ont pas été centrées
  hint: C’est ce que donnent les données brutes. Retranchez d’abord à chaque colonne sa moyenne.
not-standardized:
  label: autre échelle
  cause: les données brutes et centrées réduites ont été confondues
  hint: >-
    Les données brutes et centrées réduites sont confondues ici. Vérifiez si cette étape porte sur la matrice
    de covariance ou sur la matrice de corrélation.
sign-slip:
  label: erreur de signe
  cause: un signe a été perdu
  hint: >-
    Un signe est faux, mais les valeurs absolues sont justes. Suivez chaque signe moins au fil de cette étape.
transposed-data:
  label: transposition
  cause: les lignes et les colonnes ont été échangées
  hint: >-
    Les lignes et les colonnes sont échangées. Les lignes sont les individus : les moyennes se calculent par colonne,
    et la matrice de covariance est le quotient de XᵀX par le diviseur, avec une ligne et une colonne par variable.
sigma-for-lambda:
  label: σ et λ confondus
  cause: les valeurs propres ont été confondues avec des valeurs singulières ou des écarts-types
  hint: >-
    Les valeurs propres sont confondues avec des valeurs singulières ou des écarts-types. Une valeur propre est une
    variance : le carré d’un écart-type, ou le quotient de σ² par le diviseur. Les parts se calculent sur les valeurs
    propres.
wrong-roots:
  label: racines fausses
  cause: les racines du polynôme caractéristique ont été mal calculées
  hint: >-
    Leur somme est la trace, mais leur produit n’est pas le déterminant. Vérifiez le terme constant du polynôme
    caractéristique, puis ses racines.
wrong-total:
  label: mauvais total
  cause: la part a été rapportée au mauvais total
  hint: >-
    Une part est une valeur propre divisée par la somme de toutes, et une part cumulée additionne ces parts. Vérifiez
    par quoi vous avez divisé, et laquelle des deux est demandée.
k-off-by-one:
  label: décalage de 1
  cause: le décompte s’est arrêté à la mauvaise composante
  hint: >-
    Comparez chaque part cumulée au seuil, et arrêtez-vous à la première qui lui est supérieure ou égale. Une
    part égale au seuil l’atteint.
rows-for-columns:
  label: ligne de V
  cause: les vecteurs propres ont été lus dans les lignes de V
  hint: >-
    C’est une ligne de la matrice des vecteurs propres, ou bien les coordonnées sont dans le désordre. Les vecteurs
    propres sont les colonnes : testez le vôtre avec Cu = λu.
entry-slip:
  cause: un élément a été mal recopié ou mal calculé
  hint: Un élément est faux, les autres sont justes. Refaites ce calcul-là.
roots-not-halved:
  label: non divisé par 2
  cause: la division par 2 a été oubliée dans la formule des racines
  hint: >-
    Leur somme est le double de la trace. La formule des racines du trinôme comporte une division par deux : divisez
    chaque racine par deux.
trace-sign:
  label: signe de la trace
  cause: la trace a le mauvais signe dans le polynôme caractéristique
  hint: >-
    Leur somme est l’opposé de la trace. Dans le polynôme caractéristique, la trace est précédée d’un signe moins ;
    et une valeur propre, étant une variance, est toujours positive ou nulle.
plus-lambda:
  label: C + λI
  cause: λ a été ajouté à la diagonale de C
  hint: >-
    Ce vecteur vérifie une équation issue de C + λI. Retranchez λ de la diagonale et résolvez (C − λI)u = 0.
row-as-vector:
  label: ligne de C − λI
  cause: une ligne de C − λI a été prise pour le vecteur
  hint: >-
    C’est une ligne de C − λI. Chaque ligne est une équation que le vecteur doit vérifier : il lui est donc orthogonal.
squared-length:
  label: ÷ norme au carré
  cause: le vecteur a été divisé par le carré de sa norme
  hint: >-
    Le vecteur est divisé par le carré de sa norme. Prenez d’abord la racine carrée de la somme des carrés.
vectors-for-loadings:
  cause: les composantes unitaires ont été prises pour les saturations, comme dans certains ouvrages
  hint: >-
    Ce résultat vient des composantes unitaires, que certains ouvrages et logiciels appellent « loadings ». Ici,
    une saturation est le coefficient multiplié par √λ : multipliez chaque composante par la racine de sa valeur
    propre.
variance-for-std:
  cause: une variance a été utilisée à la place d’un écart-type
  hint: Une variance figure à la place de sa racine carrée. Prenez la racine pour obtenir l’écart-type.
not-squared:
  cause: le résultat n’a pas été laissé sous forme de somme de carrés
  hint: >-
    On demande une somme de carrés. Élevez chaque terme au carré, additionnez, et ne prenez pas de racine.
negated-polynomial:
  cause: det(C − λI) a été donné au lieu de det(λI − C)
  hint: >-
    Tous les signes sont changés, comme dans det(C − λI) en dimension impaire. Les racines sont les mêmes, mais
    det(λI − C) commence par un signe plus.
wrong-bar:
  cause: les valeurs propres ont été comparées à la mauvaise valeur
  hint: >-
    Comptez les valeurs propres strictement supérieures à leur moyenne. Cette moyenne n’est égale à l’unité que pour des
    variables centrées réduites, et une valeur propre qui lui est égale ne compte pas.
