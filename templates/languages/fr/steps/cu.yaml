title: Produit de la matrice par le vecteur candidat
question: Calculez ${matrix} {sym_candidate}$.
quiz:
  label: "Coordonnée {number} :"
  type_only: Saisissez seulement la coordonnée {row}.
hint: Chaque coordonnée de Cu est le produit d’une ligne de C par le vecteur.
solution:
  method: >-
    On peut tester un vecteur propre supposé sans rien résoudre. On multiplie chaque ligne de ${matrix}$ par ${sym_candidate}$.
