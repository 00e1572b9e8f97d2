title: Valeurs singulières
question:
  unscaled: >-
    Déterminez les {features} valeurs singulières de la matrice des données centrées ${points}$, par ordre décroissant.
  standardized: >-
    Déterminez les {features} valeurs singulières de la matrice des données centrées réduites ${points}$, par
    ordre décroissant.
quiz:
  label: ${sym_singular_value}_{{number}} =$
  type_only:
    one: Saisissez seulement la plus grande.
    other: Saisissez seulement celle de rang {count} dans l’ordre décroissant.
  as_correction:
    one: "{title} : la plus grande."
    other: "{title} : celle de rang {count} dans l’ordre décroissant."
hint: Les valeurs singulières sont les racines carrées des valeurs propres de XᵀX, où X est centrée.
solution:
  definition: Les valeurs singulières de ${data}$ sont les racines carrées des valeurs propres de ${product}$.
  product: Cette matrice est ${matrix}$ avant la division par ${divisor}$.
  product_undivided: Cette matrice n’est autre que ${matrix}$.
  product_below: "Cette matrice est ${matrix}$ avant la division par ${divisor}$ :"
  product_below_undivided: "Cette matrice n’est autre que ${matrix}$ :"
  equation: Ses valeurs propres sont les solutions de ${equation}$.
  take_roots: "On prend les racines carrées :"
  start_with_eigenvalues: On commence donc par les valeurs propres de ${matrix}$.
  eigenvalues_found: Les valeurs propres sont donc {eigenvalues}.
  from_eigenvalues: "On multiplie chaque valeur propre de ${matrix}$ par ${number}$, puis on prend la racine carrée :"
  from_eigenvalues_undivided: "On prend la racine carrée de chaque valeur propre :"
