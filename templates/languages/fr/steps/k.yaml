title: Nombre de composantes à retenir
question: >-
  Quel est le plus petit nombre ${sym_kept}$ de composantes permettant d’expliquer au moins ${threshold}$ de la variance ?
typing:
  file: un nombre entier
  page: Un nombre entier
quiz:
  as_correction: "{title} : ce nombre."
hint: Additionnez les parts en commençant par la plus grande, jusqu’à atteindre le seuil.
solution:
  method: On cherche la première part cumulée supérieure ou égale à ${threshold}$.
  first_meets: Ici, ${enough}$ atteint exactement le seuil, ce qui suffit.
  first_exceeds: Ici, ${enough}$ dépasse le seuil.
  later_meets: Ici, ${short}$ reste sous le seuil, et ${enough}$ l’atteint exactement, ce qui suffit.
  later_exceeds: Ici, ${short}$ reste sous le seuil, et ${enough}$ le dépasse.
