in_box: "Ligne {row}, colonne {column} : {reason}"
one_number: Saisissez un seul nombre dans cette case.
unclear: >-
  Saisissez un seul nombre par case, avec une virgule pour les décimales et sans séparateur de milliers.
