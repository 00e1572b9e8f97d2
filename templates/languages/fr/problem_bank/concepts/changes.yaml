shifted-data:
  question: Ajouter 100 à toutes les valeurs d’une variable ne change aucune valeur propre.
  reason: >-
    La moyenne de cette variable augmente elle aussi de 100 : les données centrées et la matrice de covariance
    sont donc inchangées.
all-tripled:
  question: Multiplier toutes les variables par 3 laisse inchangée la part de variance de chaque composante.
  reason: Chaque valeur propre est multipliée par 9, et leur somme aussi.
rotated-eigenvalues:
  question: Faire tourner tout le nuage des individus autour de l’origine ne change jamais les valeurs propres.
  reason: Les composantes tournent avec le nuage, et la dispersion le long de chacune reste la même.
divisor-and-components:
  question: >-
    Un vecteur qui convient pour CP1 avec le diviseur ${sym_rows} - 1$ convient aussi pour CP1 avec le diviseur
    ${sym_rows}$.
  reason: >-
    La matrice de covariance est seulement multipliée par un nombre strictement positif, ce qui conserve ses vecteurs
    propres et leur ordre.
further-feature:
  question: >-
    Mesurer une variable de plus sur les mêmes individus ne fait jamais diminuer la plus grande valeur propre.
  reason: >-
    L’ancienne CP1, complétée par le coefficient 0 pour la nouvelle variable, garde la même variance. La nouvelle
    CP1 en a au moins autant.
copied-and-zero:
  question: Si une variable est la copie exacte d’une autre, alors une valeur propre est nulle.
  reason: >-
    La différence des deux variables est la même pour tous les individus : il n’y a donc pas de variance dans
    cette direction.
one-doubled:
  question: Doubler toutes les valeurs d’une seule variable laisse inchangée la direction de CP1.
  reason: >-
    Le nuage est étiré le long d’un axe, ce qui fait tourner CP1 vers cet axe. Dans le second exemple, la première
    variable a été doublée.
all-doubled:
  question: Doubler toutes les valeurs des données double chaque valeur propre.
  reason: >-
    Les valeurs propres sont des variances : elles sont multipliées par le carré du facteur. Dans le second exemple,
    les données sont doublées.
divisor-and-eigenvalues:
  question: >-
    Les valeurs propres sont les mêmes avec le diviseur ${sym_rows}$ qu’avec le diviseur ${sym_rows} - 1$.
  reason: >-
    Elles sont multipliées par $({sym_rows} - 1)/{sym_rows}$. Ce sont les composantes et les parts qui restent
    les mêmes.
one-outlier:
  question: >-
    Si un jeu de données compte au moins cinq individus, un individu de plus ne peut pas faire tourner CP1 de
    plus de 45 degrés.
  reason: >-
    La variance fait intervenir les carrés des distances : un seul individu assez éloigné détermine donc CP1,
    quel que soit le nombre des autres. Dans le second exemple, il a fait tourner CP1 d’un angle droit.
copied-and-largest:
  question: >-
    La copie exacte d’une variable n’apporte aucune information nouvelle : l’ajouter laisse donc inchangée la
    plus grande valeur propre.
  reason: >-
    Avec la copie, la variance de cette variable compte deux fois. Dans le second exemple, la troisième variable
    est une copie de la première.
without-centering:
  question: >-
    On peut se passer du centrage : si ${sym_data}$ est la matrice des données brutes, le vecteur propre dominant
    de ${sym_data}^{{sym_transpose}} {sym_data}$ est lui aussi CP1.
  reason: >-
    Sans centrage, l’éloignement du nuage par rapport à l’origine compte comme de la dispersion. Dans l’exemple,
    ce vecteur propre est $(0; 1)$, qui pointe vers la moyenne.
negated-feature:
  question: >-
    Il y a deux variables, et on change le signe de toutes les valeurs de la première. Comment obtenir une nouvelle
    CP1 à partir de l’ancienne ?
  options:
    first: changer le signe de sa première coordonnée
    same: garder ses deux coordonnées telles quelles
    swap: échanger entre elles ses deux coordonnées
    turn: lui faire subir une rotation d’un angle droit
  reason: >-
    Le nuage subit une symétrie par rapport au second axe, et CP1 avec lui. Le second exemple est le symétrique
    du premier.
listed-twice:
  question: >-
    Le diviseur est le nombre d’individus. Que deviennent les valeurs propres si chaque individu figure deux fois ?
  options:
    same: elles restent les mêmes
    double: elles sont toutes doublées
    half: elles sont divisées par 2
    fourfold: elles sont multipliées par 4
  reason: La moyenne est inchangée, chaque somme de produits est doublée, et le diviseur aussi.
constant-feature:
  question: >-
    On ajoute une variable qui vaut 5 pour tous les individus. Quelle valeur propre vient s’ajouter aux autres ?
  options:
    zero: $0$
    one: $1$
    value: $5$
    square: $25$
  reason: >-
    Le centrage en fait une colonne de zéros : sa variance est nulle, de même que sa covariance avec toute autre
    variable.
