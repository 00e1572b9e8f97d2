title: CP1 sans réduction
question:
  any_length: >-
    Déterminez un vecteur directeur de CP1 pour les données brutes, sans les réduire, c’est-à-dire à partir de ${sym_covariance}$. Il n’est pas nécessaire de le normer.
  unit: >-
    Déterminez un vecteur directeur de CP1 pour les données brutes, sans les réduire, c’est-à-dire à partir de ${sym_covariance}$. Prenez-le
    de norme 1.
quiz:
  question: >-
    Déterminez un vecteur directeur de CP1 pour les données brutes, sans les réduire, c’est-à-dire à partir de ${sym_covariance}$.
  label: "{feature} :"
  type_only: >-
    Normez ce vecteur, puis saisissez seulement la valeur absolue de son produit scalaire avec $({vector})$.
hint: Cu n’est pas colinéaire à ce vecteur. Résolvez à nouveau (C − λI)u = 0, et testez avec Cu = λu.
solution:
  find_eigenvalue: >-
    Sans réduction, CP1 est un vecteur propre associé à la plus grande valeur propre de ${sym_covariance}$ elle-même.
    On commence par calculer cette valeur propre.
  hinted: >-
    Sans réduction, CP1 est un vecteur propre associé à la plus grande valeur propre de ${sym_covariance}$ elle-même.
    L’indication donne ${eigenvalue}$, et
  larger_root: La plus grande racine est ${eigenvalue}$, et
  either_row: >-
    Chacune des deux lignes donne le vecteur propre ${unknowns}$, mais celle qui a les plus grands nombres est
    moins sensible aux arrondis.
  eigenvalue_is: >-
    Sans réduction, CP1 est un vecteur propre associé à la plus grande valeur propre de ${sym_covariance}$ elle-même,
    à savoir ${eigenvalue}$.
  holds: Cette composante porte ${share}$ de la variance brute.
  holds_about: Cette composante porte environ ${share}$ de la variance brute.
  heaviest: En valeur absolue, c’est la variable {feature} qui y a le plus grand coefficient.
  equal_weights: En valeur absolue, ses coefficients sont égaux à la précision affichée.
  repeated: "La valeur propre est multiple : d’autres directions sont donc tout aussi justes."
mistakes:
  wrong-component: >-
    C’est un vecteur propre associé à une autre valeur propre. Les composantes sont numérotées par valeurs propres
    décroissantes, et chacune est orthogonale aux lignes de sa propre matrice C − λI.
reminder: >-
  Résolvez (C − λI)u = 0 pour la plus grande valeur propre de la matrice de covariance, et testez avec Cu = λu.
