second-against-first:
  question: CP2 n’explique jamais strictement plus de variance que CP1.
  reason: Les composantes sont numérotées par valeurs propres décroissantes. Les deux peuvent être égales.
least-share:
  question: >-
    Avec ${sym_features}$ variables, CP1 explique une part au moins égale à $1/{sym_features}$ de la variance
    totale.
  reason: >-
    Il y a ${sym_features}$ parts, de somme 1, et la plus grande ne peut pas être au-dessous de leur moyenne.
all-components:
  question: >-
    Prises toutes ensemble, les composantes expliquent toute la variance, même si les variables sont corrélées.
  reason: >-
    La somme des valeurs propres est la trace de la matrice de covariance, c’est-à-dire la variance totale des
    variables.
kaiser-keeps-some:
  question: >-
    Sauf si toutes les valeurs propres sont égales, garder celles qui dépassent strictement leur moyenne (critère
    de Kaiser) conduit à retenir au moins une composante.
  reason: Le plus grand de plusieurs nombres dépasse strictement leur moyenne, sauf s’ils sont tous égaux.
strictly-more:
  question: CP1 explique toujours strictement plus de variance que CP2.
  reason: >-
    Elle en explique au moins autant. Les deux parts sont égales quand la plus grande valeur propre est multiple.
half-the-variance:
  question: CP1 n’explique jamais moins de la moitié de la variance totale.
  reason: >-
    C’est certain avec deux variables. Au-delà, la variance peut se répartir entre de nombreuses directions.
separating-classes:
  question: >-
    Si un seuil sur les scores d’une certaine composante sépare deux classes d’individus, alors il existe aussi
    un seuil sur les scores de CP1 qui les sépare.
  reason: >-
    L’ACP ne tient pas compte des classes, et la direction de plus grande variance ne les distingue pas forcément.
    Dans l’exemple, formons une classe avec les deux premiers individus. CP2 les sépare des autres, alors que
    les deux classes ont les mêmes scores sur CP1.
share-and-correlation:
  question: Si CP1 explique plus de 90 % de la variance, alors certaines variables sont corrélées.
  reason: Il suffit qu’une variable ait une variance bien plus grande que les autres.
share-of-pc1:
  question: À quoi est égale la part de la variance totale expliquée par CP1 ?
  options:
    sum: à la plus grande valeur propre, divisée par la somme de toutes les valeurs propres
    others: à la plus grande valeur propre, divisée par la somme des autres valeurs propres
    squares: au carré de la plus grande valeur propre, divisé par la somme de tous leurs carrés
    singular: à la plus grande valeur singulière des données centrées, divisée par la somme de toutes
  reason: >-
    Les valeurs propres sont déjà des variances, et leur somme constitue le total. Les valeurs singulières doivent
    d’abord être élevées au carré.
reaching-a-threshold:
  question: >-
    Vous voulez conserver au moins 90 % de la variance, avec le moins de composantes possible. Lesquelles retenez-vous ?
  options:
    reach: les premières, jusqu’à ce que la part cumulée soit d’au moins 90 %
    below: les premières, tant que la part cumulée reste strictement sous 90 %
    own: toutes celles dont la part individuelle est au moins égale à 10 %
    count: les premiers 90 % des composantes, en arrondissant à l’entier supérieur
  reason: "La part cumulée est ce qu’expliquent les composantes retenues : elle doit donc atteindre le seuil."
round-cloud:
  question: >-
    Trois variables sont non corrélées et de même variance. Quelle part de la variance totale CP1 explique-t-elle ?
  options:
    third: le tiers
    half: la moitié
    all: la totalité
    none: aucune
  reason: >-
    Toutes les directions ont la même variance : les trois composantes se la partagent donc à parts égales. L’ACP
    n’a rien à compresser.
