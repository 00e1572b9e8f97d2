title: Variance dans une direction
question:
  unscaled: Calculez la variance des données dans la direction de ${direction}$.
  standardized: Calculez la variance des données centrées réduites dans la direction de ${direction}$.
hint: >-
  Normez le vecteur directeur, appliquez-lui la matrice, puis faites le produit scalaire du résultat avec ce même
  vecteur normé.
mistakes:
  not-normalized: >-
    Le vecteur directeur doit être de norme 1. Comme il intervient deux fois, divisez par le carré de sa norme.
solution:
  method: >-
    La variance dans la direction d’un vecteur unitaire ${sym_candidate}$ est le produit scalaire de ce vecteur et de ${matrix}
    {sym_candidate}$. Le plus simple est d’utiliser ${sym_direction}$ tel quel, et de ne diviser par le carré
    de sa norme qu’à la fin.
