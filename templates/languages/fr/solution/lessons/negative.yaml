meaning: Une covariance négative signifie qu’une variable tend à diminuer quand une autre augmente.
opposite_signs: >-
  CP1 suit cette tendance et a donc des coefficients de signes contraires : elle traduit une opposition entre
  variables, et porte ${share}$ de la variance. Changer le signe de tout le vecteur donne la même droite, mais
  changer celui d’un seul coefficient donne une autre droite, qui ne convient pas.
same_sign: Ici, le reste de la matrice l’emporte, si bien que CP1 n’a pas de coefficients de signes contraires.
never_negative: "Les valeurs propres sont des variances : elles sont toujours positives ou nulles."
