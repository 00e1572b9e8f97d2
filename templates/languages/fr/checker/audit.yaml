only_follows: Cela découle seulement de l’erreur sur {steps}.
right_choice: Le bon choix est '{value}'.
right_value: La bonne valeur est {value}.
right_direction: La bonne direction est {vector}.
right_direction_whole: La bonne direction est {vector}, soit {whole}.
one_direction: Une direction qui convient est {vector}.
one_direction_whole: Une direction qui convient est {vector}, soit {whole}.
likely_cause: "Cause probable : {causes}."
or: ", ou bien "
zero_vector: Le vecteur nul n’a pas de direction.
length: Sa norme vaut {length}, et non 1.
other_eigenvalue: u = {vector} est un vecteur propre, mais associé à la valeur propre {own}, et non à {value}.
no_multiple: "Cu = {image} n’est pas colinéaire à u = {vector} : avec λ = {value}, λu = {scaled}."
nor_printed: Le produit de la matrice imprimée par u, {image}, ne l’est pas non plus.
angle: Le vecteur s’écarte de {angle}°.
not_the_covariance_of_data: Ce n’est pas la matrice de covariance des données.
not_the_covariance_of_givens: Ce n’est pas la matrice de covariance qui découle de l’énoncé.
not_the_correlation_of_data: Ce n’est pas la matrice de corrélation des données.
not_the_correlation_of_givens: Ce n’est pas la matrice de corrélation qui découle de l’énoncé.
not_symmetric: Elle n’est pas symétrique.
rank: Son rang est {rank}, mais {rows} points permettent au plus {most}.
diagonal: Une matrice de corrélation n’a que des 1 sur sa diagonale.
sum_not_zero: La somme sur les individus doit être nulle, mais elle vaut {total}.
sum_not_one: La somme des parts doit valoir 1, mais elle vaut {total}.
over_trace: >-
  {value} ne peut pas être une valeur propre : ce nombre dépasse la trace, {trace}, qui est la somme de toutes
  les valeurs propres.
negative: "{value} ne peut pas être une valeur propre : une variance est toujours positive ou nulle."
too_many: >-
  {positive} valeurs propres sont strictement positives, mais {rows} points en permettent au plus {most}.
wrong_sum: Leur somme vaut {total}, mais la trace vaut {trace}.
wrong_product: Leur produit vaut {product}, mais le déterminant vaut {determinant}.
