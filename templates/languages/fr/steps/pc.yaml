title: Composante principale {number}
question:
  given:
    unit: Donnez CP{number} sous la forme d’un vecteur de norme 1.
    any_length: Donnez un vecteur directeur de CP{number}. Il n’est pas nécessaire de le normer.
  first:
    any_length: Déterminez un vecteur directeur ${sym_component}_1$ d’une première composante principale (CP1). Il n’est pas nécessaire de le normer.
    unit: Déterminez un vecteur directeur ${sym_component}_1$, de norme 1, d’une première composante principale (CP1).
  second:
    any_length: Déterminez un vecteur directeur ${sym_component}_{2}$ de CP2, orthogonal à votre CP1. Il n’est pas nécessaire de le normer.
    unit: Déterminez un vecteur directeur ${sym_component}_{2}$ de CP2, orthogonal à votre CP1 et de norme 1.
  later:
    any_length: >-
      Déterminez un vecteur directeur ${sym_component}_{{number}}$ de CP{number}, orthogonal à vos composantes précédentes. Il n’est pas nécessaire de le normer.
    unit: >-
      Déterminez un vecteur directeur ${sym_component}_{{number}}$ de CP{number}, orthogonal à vos composantes précédentes et de norme
      1.
quiz:
  question:
    given: Donnez un vecteur directeur de CP{number}.
    first: Déterminez un vecteur directeur ${sym_component}_1$ d’une première composante principale (CP1).
    second: Déterminez un vecteur directeur ${sym_component}_{2}$ de CP2, orthogonal à votre CP1.
    later: Déterminez un vecteur directeur ${sym_component}_{{number}}$ de CP{number}, orthogonal à vos composantes précédentes.
  label: "{feature} :"
  type_only: >-
    Normez ce vecteur, puis saisissez seulement la valeur absolue de son produit scalaire avec $({vector})$.
  as_correction: "{title} : la valeur absolue du produit scalaire de ce vecteur, une fois normé, avec $({vector})$."
hint: >-
  Cu n’est pas colinéaire à ce vecteur. Résolvez à nouveau (C − λI)u = 0, et testez avec Cu = λu. Si les vecteurs
  propres sont donnés, prenez celui qui est associé à la bonne valeur propre.
solution:
  in_its_row: D’après le tableau, CP{number} est dirigée par ${vector}$.
  picked: >-
    Les composantes sont numérotées par valeurs propres décroissantes, quel que soit l’ordre du tableau. CP{number}
    est donc associée à ${eigenvalue}$, en ligne {row}, et dirigée par ${vector}$.
  first_axis: >-
    Ici, ${matrix}$ vaut ${factor}$ fois l’identité et multiplie donc tous les vecteurs par le même facteur :
    tout vecteur non nul est un vecteur propre, et chacun est une réponse juste. On prend le premier axe.
  next_axis:
    one: Toute direction orthogonale à la précédente convient. On prend l’axe suivant.
    other: Toute direction orthogonale aux précédentes convient. On prend l’axe suivant.
  diagonal: >-
    La valeur propre ${eigenvalue}$ est la variance de la variable {feature}, donc CP{index} est l’axe de cette
    variable.
  two_correlated: >-
    Avec deux variables centrées réduites, les composantes sont dirigées par $(1; 1)$ et $(1; -1)$, et le signe
    de la corrélation indique laquelle est CP1.
  sign_of_correlation: "Ici, ${correlation}$ : on prend donc ${name} = {vector}$, de norme ${length}$."
  are_perpendicular: >-
    Les vecteurs propres d’une matrice symétrique associés à des valeurs propres distinctes sont orthogonaux.
  perpendicular: "Dans le plan, on échange les coordonnées de CP1 et on change un signe : on obtient ${turned}$."
  perpendicular_same_length: >-
    Dans le plan, on échange les coordonnées de CP1 et on change un signe : on obtient ${turned}$, de même norme.
  perpendicular_simplified: >-
    Dans le plan, on échange les coordonnées de CP1 et on change un signe : on obtient ${turned}$, qui est colinéaire
    à ${name} = {vector}$.
  numerical: >-
    CP{index} est un vecteur unitaire solution de ${equation}$ pour ${eigenvalue}$, calculé numériquement.
  repeated: "Cette valeur propre est multiple : d’autres directions sont donc tout aussi justes."
  largest_weights: "Voici les {number} plus grands :"
  feature_column: Variable
  weight_column: Coefficient
  same_eigenvalue: >-
    On retrouve la même valeur propre, ${eigenvalue}$. CP{index} se choisit donc parmi les mêmes solutions, mais
    doit être orthogonale à ce qui précède.
  already_perpendicular: "La solution ${solution}$ l’est déjà : on prend donc ${name} = {vector}$."
  gram_schmidt: "Le procédé de Gram-Schmidt retranche à ${solution}$ sa projection sur chaque direction précédente :"
  take_multiple: "Tout multiple non nul convient : on prend ${name} = {vector}$."
  first_eigenvector: >-
    CP{index} est un vecteur propre associé à la plus grande valeur propre ${eigenvalue}$, c’est-à-dire une solution
    non nulle ${unknowns}$ de ${equation}$.
  later_eigenvector: >-
    CP{index} est un vecteur propre associé à la valeur propre ${eigenvalue}$, c’est-à-dire une solution non nulle
    ${unknowns}$ de ${equation}$.
  one_row_is_enough: "Les deux lignes sont proportionnelles : une seule suffit."
  simpler_solution: Une solution est ${solution}$, dont un multiple plus simple est ${name} = {vector}$.
  row_reduce: >-
    On applique le pivot de Gauss. On simplifie d’abord chaque ligne au maximum. On traite ensuite une colonne
    à la fois, en retranchant aux autres lignes des multiples de la ligne du pivot, puis on simplifie à nouveau.
  one_free_unknown: >-
    Les lignes restantes donnent {equations}. Une inconnue est libre. En la choisissant de façon à éviter les
    fractions, on obtient ${name} = {vector}$.
  several_free_unknowns: >-
    Il reste {equations}. Il y a donc {number} inconnues libres. En les annulant toutes sauf une, à tour de rôle,
    on obtient {solutions}. Toute combinaison linéaire non nulle de ces vecteurs est un vecteur propre, et une
    réponse tout aussi juste. On prend ${name} = {sym_basis}_1$.
  already_unit: Ce vecteur est déjà de norme 1.
  either_sign: Le vecteur unitaire opposé est tout aussi juste.
  any_multiple: Tout multiple non nul de ce vecteur est tout aussi juste.
  scales_axes: >-
    Une matrice diagonale ne fait que changer l’échelle de chaque axe : les axes sont donc ses directions propres.
  rank_one: "Chaque ligne de ${matrix}$ est un multiple de ${name} = {vector}$ : ce vecteur dirige donc CP1."
  weights: Ses coordonnées sont les coefficients des variables.
mistakes:
  wrong-component: >-
    C’est un vecteur propre associé à une autre valeur propre. Les composantes sont numérotées par valeurs propres
    décroissantes, et chacune est orthogonale aux lignes de sa propre matrice C − λI.
reminder: >-
  Résolvez (C − λI)u = 0 pour la valeur propre de cette composante, et testez avec Cu = λu. Si les vecteurs propres sont
  donnés, prenez celui qui est associé à cette valeur propre.
