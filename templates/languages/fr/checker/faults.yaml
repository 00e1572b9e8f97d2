threshold: Le seuil vaut {threshold}, mais une part est strictement positive et au plus égale à 1 (100 %).
negative_given: La valeur propre {value} est négative, alors qu’une valeur propre est une variance.
all_zero: "Toutes les valeurs propres sont nulles : il n’y a pas de variance à expliquer."
one_sample: Les données n’ont qu’un individu, et un point seul n’a pas de dispersion.
nothing_varies: "Rien ne varie : il n’y a pas de variance à expliquer."
negative_variance: La variance de la variable {feature} vaut {value}, alors qu’une variance est positive ou nulle.
constant: "La variable {feature} est constante et ne peut donc pas être réduite : son écart-type est nul."
negative_eigenvalue: >-
  La matrice de covariance a la valeur propre négative {value} et ne peut donc provenir d’aucun jeu de données :
  une covariance est trop grande par rapport aux variances.
not_square:
  covariance: La matrice de covariance est de taille {rows} × {columns}, alors qu’elle doit être carrée.
  correlation: La matrice de corrélation est de taille {rows} × {columns}, alors qu’elle doit être carrée.
not_symmetric:
  covariance: >-
    La matrice de covariance n’est pas symétrique : on lit {value} en ligne {row}, colonne {column}, mais {mirror}
    en ligne {column}, colonne {row}.
  correlation: >-
    La matrice de corrélation n’est pas symétrique : on lit {value} en ligne {row}, colonne {column}, mais {mirror}
    en ligne {column}, colonne {row}.
diagonal_not_one: La corrélation de la variable {feature} avec elle-même vaut {value}, alors qu’elle doit valoir
  1.
correlation_over_one: Une corrélation vaut {value}, alors qu’une corrélation est comprise entre −1 et 1.
impossible_correlations: >-
  La matrice de corrélation a la valeur propre négative {value} : aucun jeu de données ne peut avoir toutes ces
  corrélations à la fois.
negative_singular_value: La valeur singulière {value} est négative, alors qu’une valeur singulière est une norme.
too_few_samples: "{positive} composantes ont une variance non nulle, ce qui exige plus de {samples} individus."
too_many_components: Il y a {count} composantes, mais seulement {features} variables. Chaque ligne est une composante.
zero_component: "La ligne {row} des composantes est nulle : elle n’a pas de direction."
not_perpendicular: >-
  Les lignes {first} et {second} des composantes ont pour produit scalaire {product}, alors que les composantes
  sont orthogonales. Chaque ligne est une composante.
std_not_positive: Un écart-type vaut {value}, mais pour réduire les variables, tous doivent être strictement positifs.
zero_direction: La direction donnée est le vecteur nul, qui ne dirige aucune droite.
