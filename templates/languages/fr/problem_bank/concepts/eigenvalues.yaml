sign-of-eigenvalues:
  question: Une matrice de covariance n’a jamais de valeur propre strictement négative.
  reason: >-
    Chaque valeur propre est la variance des scores sur sa composante, et une variance est toujours positive ou
    nulle.
first-against-features:
  question: >-
    Aucune variable n’a une variance strictement supérieure à la plus grande valeur propre de la matrice de covariance.
  reason: >-
    La variance d’une variable est la variance le long de son axe, et aucune direction n’en a plus que CP1.
product-of-eigenvalues:
  question: Le produit de toutes les valeurs propres est le déterminant de la matrice de covariance.
  reason: >-
    Dans la base des composantes, la matrice est diagonale, avec les valeurs propres sur sa diagonale, et un changement
    de base conserve le déterminant.
zero-and-combination:
  question: >-
    Si une valeur propre est nulle, alors tous les individus ont le même score sur la composante associée.
  reason: La valeur propre est la variance de ces scores, et des nombres de variance nulle sont tous égaux.
few-samples:
  question: >-
    Avec ${sym_rows}$ individus, au plus ${sym_rows} - 1$ valeurs propres sont strictement positives, quel que
    soit le nombre de variables.
  reason: >-
    Les individus centrés sont de somme nulle : ils engendrent donc un espace de dimension au plus ${sym_rows}
    - 1$.
positive-eigenvalues:
  question: Si aucune variable n’est constante, alors toutes les valeurs propres sont strictement positives.
  reason: >-
    Une valeur propre est nulle quand les individus sont alignés dans le plan, même si les deux variables varient
    le long de cette droite.
diagonal-entries:
  question: Les valeurs propres sont les variances des variables, rangées par ordre décroissant.
  reason: >-
    Ce sont les variances des scores. Les deux listes ont la même somme, mais diffèrent si des variables sont
    corrélées.
negative-entry:
  question: >-
    Si une matrice de covariance a un coefficient strictement négatif, alors elle a une valeur propre strictement
    négative.
  reason: >-
    Une covariance négative incline les composantes. Les valeurs propres sont des variances, donc toujours positives
    ou nulles.
equal-variances:
  question: >-
    Si toutes les variables ont la même variance, alors toutes les valeurs propres sont égales elles aussi.
  reason: >-
    Même dans ce cas, la corrélation étire le nuage dans certaines directions et l’aplatit dans d’autres.
spread-of-scores:
  question: L’écart-type des scores sur une composante est la valeur propre de cette composante.
  reason: "La valeur propre est leur variance : leur écart-type en est donc la racine carrée."
eigenvalue-sum:
  question: À quoi est égale la somme des valeurs propres d’une matrice de covariance ?
  options:
    variances: à la somme des variances des variables
    count: au nombre de variables du jeu de données
    entries: à la somme de tous les coefficients de la matrice
    determinant: au déterminant de la matrice
  reason: >-
    La somme des valeurs propres est la trace, et la diagonale contient les variances. Les composantes répartissent
    autrement la variance totale, sans rien y ajouter.
from-singular-values:
  question: >-
    La matrice des données centrées de ${sym_rows}$ individus a pour plus grande valeur singulière ${sym_singular_value}$.
    Quelle est la plus grande valeur propre de la matrice de covariance, avec le diviseur ${sym_rows} - 1$ ?
  options:
    squared-divided: ${sym_singular_value}^2 / ({sym_rows} - 1)$
    divided: ${sym_singular_value} / ({sym_rows} - 1)$
    squared: ${sym_singular_value}^2$
    all-squared: ${sym_singular_value}^2 / ({sym_rows} - 1)^2$
  reason: >-
    Le carré de la valeur singulière est la somme des carrés des scores. En le divisant par le diviseur, on obtient
    leur variance.
samples-on-a-line:
  question: >-
    Des individus décrits par trois variables sont tous alignés. Combien des trois valeurs propres sont nulles ?
  options:
    two: exactement deux
    one: exactement une
    none: aucune des trois
    three: toutes les trois
  reason: >-
    Les individus varient le long de leur droite, mais dans aucune des deux directions qui lui sont orthogonales.
