title: Six valeurs propres et un seuil atteint exactement
problem:
  text: On veut stocker en dimension plus petite un jeu de données à six variables.
