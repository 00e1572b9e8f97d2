rounding: >-
  Les valeurs décimales ne sont arrondies qu’à l’affichage : chaque étape est calculée à partir des valeurs non
  arrondies.
explained_once: Une méthode est expliquée à sa première utilisation. Ensuite, seuls les calculs sont donnés.
heading: Exercice {number}
titled_heading: "Exercice {number} : {title}"
