mean-of-scores:
  question: Sur chaque composante, la somme des scores des individus est nulle.
  reason: >-
    Un score est une combinaison linéaire des variables centrées, et chaque variable centrée est de somme nulle.
covariance-of-scores:
  question: >-
    Les scores sur CP1 et les scores sur CP2 ont une covariance nulle, aussi corrélées que soient les variables.
  reason: >-
    Cette covariance est la deuxième valeur propre multipliée par le produit scalaire des deux composantes, qui
    sont orthogonales.
distances-on-all:
  question: >-
    Si l’on retient toutes les composantes, la distance entre deux individus est la même, qu’on la calcule sur
    leurs scores ou sur leurs variables.
  reason: >-
    Le centrage translate le nuage, et les composantes forment une base orthonormée. Aucune de ces deux opérations
    ne change les distances.
distances-on-pc1:
  question: Projeter deux individus sur CP1 n’augmente jamais la distance qui les sépare.
  reason: >-
    Le carré de leur distance est une somme de carrés, un par composante, et la projection ne garde que le premier.
one-more-component:
  question: Retenir une composante de plus n’augmente jamais la somme des carrés des erreurs de reconstitution.
  reason: >-
    Cette somme est le produit du diviseur par la somme des valeurs propres écartées, qui sont toutes positives
    ou nulles.
independent-scores:
  question: Les scores sur des composantes différentes sont statistiquement indépendants.
  reason: >-
    Leur covariance est nulle, ce qui n’exclut qu’une tendance linéaire. Dans l’exemple, les individus sont sur
    une parabole, et le premier score détermine le second.
above-the-mean:
  question: >-
    Si les coordonnées de CP1 sont toutes strictement positives, un individu de score strictement positif est
    au-dessus de la moyenne pour chaque variable.
  reason: >-
    Une valeur élevée pour une variable peut l’emporter sur une valeur faible pour une autre, comme pour le premier
    individu de l’exemple.
selecting-features:
  question: Ne retenir que CP1 revient à garder l’une des variables d’origine et à écarter les autres.
  reason: >-
    Un score est une combinaison linéaire des variables. Dans l’exemple, les deux sont nécessaires pour le calculer.
rebuilding-a-sample:
  question: >-
    En multipliant chaque composante par le score d’un individu sur celle-ci, puis en additionnant le tout, on
    retrouve l’individu d’origine.
  reason: On obtient l’individu centré. Il faut rajouter la moyenne.
farthest-sample:
  question: L’individu le plus éloigné de la moyenne a toujours le plus grand score sur CP1 en valeur absolue.
  reason: >-
    Un individu peut être loin de la moyenne le long d’une autre composante, comme le dernier de l’exemple.
score-of-a-new-sample:
  question: >-
    Un nouvel individu se présente une fois l’ACP effectuée. Son score sur CP1 est le produit scalaire de CP1
    avec quel vecteur ?
  options:
    centered: l’individu, moins la moyenne des anciens individus
    raw: l’individu, exactement tel qu’il a été mesuré
    own: l’individu, moins la moyenne de ses propres coordonnées
    scaled: l’individu, ramené à un vecteur de norme 1
  reason: >-
    Les scores sont mesurés à partir de la moyenne des données qui ont servi à l’ACP : un nouvel individu est
    donc centré comme elles.
matrix-of-scores:
  question: >-
    Les scores sur toutes les composantes forment un nouveau jeu de données. Quelle est sa matrice de covariance ?
  options:
    eigenvalues: la matrice diagonale des valeurs propres de l’ACP d’origine
    variances: la matrice diagonale des variances des variables d’origine
    identity: la matrice identité, avec des 1 sur sa diagonale
    same: la matrice de covariance des variables d’origine
  reason: >-
    Chaque valeur propre est la variance des scores sur sa composante, et deux composantes distinctes ont une
    covariance nulle.
what-is-lost:
  question: >-
    On reconstitue les individus à partir des premières composantes. On additionne les carrés des erreurs, puis
    on divise par le diviseur de la matrice de covariance. Qu’obtient-on ?
  options:
    dropped: la somme des valeurs propres écartées
    kept: la somme des valeurs propres retenues
    squares: la somme des carrés des valeurs propres écartées
    share: la part des valeurs propres écartées dans le total
  reason: >-
    Pour un individu, le carré de l’erreur est la somme des carrés de ses scores sur les composantes écartées,
    dont les variances sont les valeurs propres écartées. Dans l’exemple, on retient CP1 : les erreurs sont donc
    la seconde colonne des scores.
second-pca:
  question: >-
    Une seconde ACP, effectuée sur les scores de toutes les composantes, donne les mêmes valeurs propres que la première.
  reason: La matrice de covariance des scores est déjà diagonale, et ses coefficients diagonaux sont ces valeurs propres.
curved-cloud:
  question: >-
    S’il y a deux variables et que l’une est fonction de l’autre, alors CP1 seule reconstitue les individus sans erreur.
  reason: >-
    L’ACP ne trouve que des directions rectilignes. Dans l’exemple, les individus sont sur une parabole, et la seconde
    valeur propre n’est pas nulle.
zero-score:
  question: Un individu dont le score sur CP1 est nul se trouve au point moyen du nuage.
  reason: Il peut en être éloigné le long d’une autre composante, comme le deuxième individu de l’exemple.
