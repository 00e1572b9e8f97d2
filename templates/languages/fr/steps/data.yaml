title: Matrice des données
solution:
  arrangement: "Chaque individu occupe une ligne, et chaque variable une colonne : {features}."
