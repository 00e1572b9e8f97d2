lesson: >-
  Projeter sur toutes les composantes revient à faire tourner les axes. On ne perd rien, et on obtient des variables
  non corrélées dont les variances sont les valeurs propres. On ne perd de l’information qu’en écartant des composantes.
  Chaque individu est alors remplacé par le point le plus proche que les composantes retenues permettent d’atteindre,
  et l’erreur est exactement la variance écartée.
