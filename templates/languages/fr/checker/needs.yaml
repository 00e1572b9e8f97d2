data: "'{step}' exige les données, et cet exercice n’en a pas."
matrix: >-
  '{step}' exige des données ou une matrice de covariance, pas seulement des valeurs propres ou des composantes.
raw_matrix: "'{step}' exige des données ou une matrice de covariance, pas seulement des corrélations."
axes: >-
  '{step}' exige des données, une matrice de covariance ou des composantes, pas seulement des valeurs propres.
component: "'{step}' exige {needed} composantes, et cet exercice en donne moins."
spectrum: "'{step}' exige les valeurs propres, et cet exercice ne donne que des composantes."
divisor: "'{step}' exige le nombre d’individus, dans 'samples' sous 'problem'."
mean: "'{step}' exige les données, ou leur moyenne sous 'problem'."
std: "'{step}' exige les écarts-types, dans 'std' sous 'problem'."
features: "'{step}' exige au moins {needed} variables, et cet exercice en a {present}."
every_feature_varies: "'{step}' exige qu’aucune variable ne soit constante."
threshold: "'{step}' exige un seuil sous 'problem'."
candidate: "'{step}' exige un vecteur candidat sous 'problem'."
point: "'{step}' exige un nouveau point sous 'problem'."
unique_pc1: "'{step}' exige que CP1 soit unique, et ici la plus grande valeur propre est multiple."
no_ties: "'{step}' exige des valeurs propres toutes distinctes."
clean_cut: "'{step}' exige que la dernière valeur propre retenue dépasse strictement la première écartée."
unequal_weights: >-
  '{step}' exige deux variables dont les coefficients dans CP1 sont inégaux et non nuls, et pas de 'change'.
change: "'{step}' exige un 'change' sous 'problem', avec CP1 unique avant comme après."
faulty_working: "'{step}' exige un 'working' contenant une erreur sous 'problem'."
determinant_in_range: "'{step}' exige d’autres unités : le résultat aurait plus de cent chiffres."
numbers: "'{step}' exige des nombres, et cet exercice n’en a pas."
choices:
  one: "'{step}' exige 'choices' sous 'problem'."
  other: "'{step}' exige {count} 'choices' sous 'problem'."
one_option: >-
  '{step}' exige exactement une proposition juste, et son entrée sous 'choices' en a zéro ou plusieurs.
kept_are_unique: "'{step}' exige que chaque composante retenue soit unique, et ici une valeur propre est multiple."
direction: "'{step}' exige une direction sous 'problem'."
plot: "'{step}' exige des données à deux variables non réduites, et que CP1 soit unique."
full_rank: "'{step}' exige des valeurs propres toutes strictement positives, et pas de 'change'."
