precision: >-
  Donnez chaque résultat sous forme exacte (fractions et racines acceptées) ou avec au moins {decimals} décimales.
choices: >-
  Pour une question à choix, donnez l’un des mots proposés. Le nom entre crochets après chaque question est celui de
  sa ligne dans `answer.yaml`.
total:
  one: Total :&nbsp;{count}&nbsp;point.
  other: Total :&nbsp;{count}&nbsp;points.
problem: Exercice {number}
answer_with: Répondez par {words}.
exam:
  working: >-
    Détaillez vos calculs dans l’espace prévu sous chaque question, et inscrivez le résultat final dans son cadre.
  boxes: Inscrivez chaque résultat final dans son cadre.
  choices: Pour une question à choix, cochez l’une des propositions.
  name: Inscrivez votre nom sur chaque page.
  problem: Exercice
  marks: Barème
  awarded: Note
  total: Total
centered: Les données sont déjà centrées.
undivided: "Utilisez le diviseur 1 pour les variances et les covariances : ne divisez pas les sommes."
divisor: Utilisez le diviseur ${divisor}$ pour les variances et les covariances.
standardize: >-
  Centrez et réduisez les variables : sauf mention contraire, l’ACP est celle de la matrice de corrélation ${sym_correlation}$
  (ACP normée).
arrange: >-
  Rangez ces valeurs dans une matrice de données ${sym_data}$ dont les lignes sont les individus, avec les colonnes
  dans cet ordre : {columns}.
table:
  one: >-
    Le tableau donne la matrice des données ${sym_data}$, avec ${sym_rows} = {rows}$ individus en lignes et ${sym_features}
    = {count}$ variable en colonne.
  other: >-
    Le tableau donne la matrice des données ${sym_data}$, avec ${sym_rows} = {rows}$ individus en lignes et ${sym_features}
    = {count}$ variables en colonnes.
sample: Individu
left_out: Le tableau omet les {count} dernières variables.
named_covariance: "Les variables {names} ont pour matrice de covariance :"
covariance: "Un jeu de données à ${sym_features} = {count}$ variables a pour matrice de covariance :"
eigenvalues:
  unscaled: >-
    La matrice de covariance ${sym_covariance}$ d’un jeu de données a les {count} valeurs propres suivantes :
  standardized: >-
    La matrice de corrélation ${sym_correlation}$ d’un jeu de données a les {count} valeurs propres suivantes :
named_correlation: "Les variables {names} ont pour matrice de corrélation :"
correlation: "Un jeu de données à ${sym_features} = {count}$ variables a pour matrice de corrélation :"
singular_values:
  unscaled: "Une matrice de données centrées ${sym_centered}$ à {count} variables a pour valeurs singulières :"
  standardized: >-
    Une matrice de données centrées réduites ${sym_standardized}$ à {count} variables a pour valeurs singulières :
samples: Il y a ${sym_rows} = {rows}$ individus.
components:
  unscaled:
    one: Le tableau donne la première composante principale d’un jeu de données.
    other: Les lignes du tableau sont les {count} premières composantes principales d’un jeu de données.
  standardized:
    one: Le tableau donne la première composante principale d’un jeu de données centrées réduites.
    other: >-
      Les lignes du tableau sont les {count} premières composantes principales d’un jeu de données centrées réduites.
eigenpairs:
  unscaled: >-
    Chaque ligne du tableau donne une valeur propre d’une matrice de covariance ${sym_covariance}$, puis un vecteur
    propre associé.
  standardized: >-
    Chaque ligne du tableau donne une valeur propre d’une matrice de corrélation ${sym_correlation}$, puis un
    vecteur propre associé.
unit_rows:
  one: Ce vecteur est unitaire.
  other: Chaque vecteur est unitaire.
unscaled_rows:
  one: Ce vecteur n’a pas été normé.
  other: Les vecteurs ne sont pas nécessairement unitaires.
printed:
  unscaled: On effectue une ACP sur la matrice de covariance.
  standardized: On effectue une ACP sur les variables centrées réduites.
  table: Le tableau donne le coefficient de chaque variable dans les premières composantes.
  program: "Voici la sortie obtenue avec {program} :"
eigenvalues_are: Les valeurs propres sont {values}.
feature: Variable
component: Composante
eigenvalue: Valeur propre
pc: CP{number}
mean: La moyenne des données est ${mean}$.
std: Les variables ont pour écarts-types ${std}$.
known_eigenvalues: Ses valeurs propres sont ${first}$ et ${second}$.
known_pc1: Sa première composante principale (CP1) est dirigée par ${direction}$.
after_the_change: >-
  Toutes les questions portent sur l’ACP après cette modification, dont la matrice de covariance est notée ${sym_covariance}$.
concepts: >-
  Une affirmation ou une proposition n’est juste que si elle vaut pour tous les jeux de données qu’elle décrit.
  Sauf mention contraire, il y a au moins deux variables, les individus ne sont pas tous identiques et l’ACP est
  celle de la matrice de covariance. Les composantes sont des vecteurs unitaires, orthogonaux, numérotés par valeurs
  propres décroissantes. Les scores sont mesurés à partir de la moyenne.
point: On considère le nouvel individu ${point}$.
candidate: Quelqu’un affirme que ${candidate}$ dirige la première composante principale.
hints:
  eigenvalue: "Indication : l’une des valeurs propres de ${matrix}$ est ${formula}$."
  polynomial: "Indication : le polynôme caractéristique est ${formula}$."
  raw_eigenvalue: >-
    Indication : la plus grande valeur propre de la matrice de covariance ${sym_covariance}$ est ${formula}$.
working: >-
  Un étudiant a traité cet exercice en arrondissant chaque résultat. Il a commis une seule erreur, qui s’est répercutée
  sur la suite.
unit: Une composante principale doit être de norme 1.
step: Étape
result: Résultat de l’étudiant
plotted: Le graphique représente {rows} individus décrits par deux variables.
plotted_twice: >-
  Le premier graphique représente {rows} individus décrits par deux variables. Ne tenez compte du point aberrant
  que si la question le mentionne.
by_eye: Les deux axes ont la même échelle, et les variables ne sont pas réduites. Répondez par lecture graphique.
