title: Verdict sur le vecteur candidat
question: L’affirmation sur ${sym_candidate}$ est-elle exacte ?
options:
  first: oui, c’est un vecteur propre associé à la plus grande valeur propre
  lesser: non, c’est un vecteur propre associé à une valeur propre plus petite
  neither: non, ce n’est pas du tout un vecteur propre
hint: >-
  Regardez d’abord si Cu est de la forme λu. Si oui, cherchez s’il existe une valeur propre plus grande que λ.
solution:
  method: >-
    Pour un vecteur propre, on a ${equation}$ avec le même nombre ${sym_eigenvalue}$ pour toutes les coordonnées.
    La coordonnée {number} impose ${ratio}$.
  not_an_eigenvector: >-
    Mais on obtient alors ${multiple}$, tandis que ${product}$. Ainsi, ${sym_candidate}$ n’est pas un vecteur
    propre et ne peut être aucune des composantes principales.
  an_eigenvector: >-
    On obtient ${multiple}$, dont toutes les coordonnées sont celles de ${matrix} {sym_candidate}$. Ainsi, ${sym_candidate}$
    est un vecteur propre.
  must_be_largest: Pour qu’il dirige CP1, il faut encore que sa valeur propre soit la plus grande.
  below_a_variance: >-
    Aucune direction n’a plus de variance que CP1. Or une variable a, à elle seule, une variance de ${variance}$
    (voir la diagonale de ${matrix}$), ce qui dépasse ${eigenvalue}$. Il existe donc une valeur propre plus grande.
  over_half: >-
    Les valeurs propres sont positives ou nulles et ont pour somme la trace, ${trace}$. Il ne reste que ${remainder}$
    pour l’ensemble des autres : aucune n’atteint donc ${eigenvalue}$.
  largest: D’après les valeurs propres calculées plus haut, c’est le cas.
  not_largest: D’après les valeurs propres calculées plus haut, ce n’est pas le cas.
