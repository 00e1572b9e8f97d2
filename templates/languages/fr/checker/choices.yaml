'yes': oui, o, vrai, vraie
'no': non, faux, fausse, non unique, pas unique
rising: croissante, croissant, positif, montante, montant, ascendante, hausse, en hausse, à la hausse, monte,
  ça monte, tendance croissante, la tendance est croissante, corrélation positive
falling: décroissante, décroissant, négatif, descendante, descendant, baisse, en baisse, à la baisse, descend,
  ça descend, tendance décroissante, la tendance est décroissante, corrélation négative
flat: aucune, aucun, nulle, nul, plate, plat, aucune tendance, pas de tendance, sans tendance, constante,
  stable, horizontale, pas de corrélation
first: première, premier, 1re, 1ère, cp1
lesser: autre, inférieure, inférieur, moindre, une autre, autre valeur propre
neither: aucun, aucune, rien, aucun des deux, aucune des deux, ni l’un ni l’autre, rien ne change,
  aucun changement, aucun effet, pas un vecteur propre, les deux inchangés, les deux inchangées
eigenvalues: valeurs, valeurs propres, les valeurs propres, les valeurs, valeur propre
direction: direction, la direction, cp1
both: les deux, tous les deux, toutes les deux, les 2, les deux changent
'true': vrai, v, vraie, oui, o, juste, exact, exacte, correcte, c’est vrai
'false': faux, fausse, non, pas vrai, inexact, inexacte, incorrecte, c’est faux
because: car, parce que, parce qu, puisque, puisqu
# With "changent" here, "les valeurs propres changent, et CP1 aussi" would be read as the eigenvalues alone.
padding: tendance, pente, corrélation, composante, principale, seulement, au signe près, au signe et à la norme près
lead_in: option, réponse, choix, flèche, la réponse, la flèche
hedge: peut-être, plutôt, en fait, mais, sauf, aussi, voire
