title: Données centrées
question:
  unscaled: Calculez la matrice des données centrées ${sym_centered}$.
  standardized: Calculez la matrice des données centrées ${sym_centered}$ (non encore réduites).
quiz:
  heading: "{feature}"
  type_only: Saisissez seulement le coefficient en ligne {row}, colonne {column}.
  as_correction: "{title} : le coefficient en ligne {row}, colonne {column}."
hint: Retranchez à chaque colonne sa moyenne. Chaque colonne centrée est de somme nulle.
solution:
  subtract: >-
    On retranche la moyenne à chaque ligne. Le nuage est ainsi ramené à l’origine sans changer de forme, et chaque
    colonne est désormais de somme nulle.
  already_centered: "Chaque colonne est déjà de somme nulle : il n’y a rien à retrancher."
