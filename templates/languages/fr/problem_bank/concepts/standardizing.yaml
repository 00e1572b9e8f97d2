matrix-of-z-scores:
  question: >-
    Si l’on utilise partout le même diviseur, la matrice de covariance des variables centrées réduites est la
    matrice de corrélation des variables d’origine.
  reason: >-
    La réduction divise chaque covariance par les deux écarts-types, ce qui est la définition d’une corrélation.
correlation-trace:
  question: La somme des valeurs propres d’une matrice de corrélation est égale au nombre de variables.
  reason: Leur somme est la trace, et tous les coefficients diagonaux valent 1.
units-and-correlation:
  question: >-
    Mesurer une variable en centimètres plutôt qu’en mètres ne change aucune valeur propre de la matrice de corrélation.
  reason: >-
    La variable et son écart-type sont multipliés par le même facteur : ses valeurs centrées réduites sont donc
    inchangées.
standardized-pair:
  question: >-
    Si deux variables ont une corrélation strictement positive, alors la CP1 de leur matrice de corrélation leur
    attribue le même coefficient.
  reason: >-
    Les deux lignes de la matrice ont la même somme, donc $(1; 1)$ est un vecteur propre. Sa valeur propre est
    celle qui dépasse 1.
alike-already:
  question: >-
    Si toutes les variables ont la même variance, les centrer et les réduire laisse inchangée la part de variance
    de CP1.
  reason: >-
    La matrice de corrélation est alors la matrice de covariance divisée par cette variance : toutes les valeurs
    propres sont divisées par le même nombre.
standardized-pc1:
  question: >-
    La matrice de covariance et la matrice de corrélation d’un jeu de données donnent la même CP1, au signe près.
  reason: >-
    La matrice de covariance favorise les variables de grande variance. La réduction leur retire cet avantage.
standardized-and-uncorrelated:
  question: Centrer et réduire les variables les rend non corrélées.
  reason: Toutes les variances deviennent égales à 1, mais les corrélations sont inchangées.
standardized-weights:
  question: Une fois les variables centrées réduites, les coordonnées de CP1 ont toutes la même valeur absolue.
  reason: >-
    Les variables ont alors la même variance, mais leurs coefficients dépendent encore de leurs corrélations.
standardized-share:
  question: Centrer et réduire les variables n’augmente jamais la part de variance de CP1.
  reason: >-
    Elle peut varier dans les deux sens. Dans l’exemple, une variable de grande variance, non corrélée aux autres,
    l’emporte sur deux variables corrélées tant que les variables ne sont pas réduites.
unrelated-units:
  question: >-
    Aucune variable n’est constante, et leurs unités sont sans rapport entre elles. Quel prétraitement rend la
    part de variance de CP1 indépendante des unités choisies ?
  options:
    standardize: diviser chaque variable par son propre écart-type
    center: retrancher à chaque variable sa propre moyenne
    variance: diviser chaque variable par sa propre variance
    common: diviser toutes les variables par le plus grand écart-type
  reason: >-
    Un écart-type a l’unité de sa variable, qui se simplifie donc. Une variance a le carré de cette unité, et
    ni le centrage ni un diviseur commun ne changent les parts. Le second exemple s’obtient en multipliant par
    2 la première variable du premier : les parts diffèrent, mais pas la matrice de corrélation.
eigenvalues-of-a-pair:
  question: >-
    Deux variables ont pour corrélation $r$. Quelles sont les valeurs propres de leur matrice de corrélation ?
  options:
    plus-minus: $1 + r$ et $1 - r$
    squared: $1 + r^2$ et $1 - r^2$
    entries: $1$ et $r$
    shares: $r^2$ et $1 - r^2$
  reason: La matrice multiplie $(1; 1)$ par $1 + r$, et $(1; -1)$ par $1 - r$.
ever-smaller-unit:
  question: >-
    Il y a deux variables, non constantes. On multiplie la première par des nombres de plus en plus grands, sans
    réduire les données. Vers quelle direction CP1 tend-elle ?
  options:
    first: vers l’axe de la première variable
    second: vers l’axe de la seconde variable
    diagonal: vers une bissectrice des deux axes
    same: vers la direction qu’elle avait au départ
  reason: >-
    La première variance croît comme le carré du facteur, jusqu’à représenter presque tout le total. C’est pourquoi
    on réduit les variables dont les unités sont sans rapport. Dans le second exemple, le facteur est 100.
