'yes': oui, o, vrai, vraie
'no': non, faux, fausse, non unique, pas unique
rising: croissante, croissant, positif, montante, montant, ascendante, hausse
falling: décroissante, décroissant, négatif, descendante, descendant, baisse
flat: aucune, aucun, nulle, nul, plate, plat, aucune tendance, pas de tendance, sans tendance
first: première, premier, cp1
lesser: autre, inférieure, inférieur, moindre
neither: aucun, aucune, rien, aucun des deux, aucune des deux
eigenvalues: valeurs, valeurs propres, les valeurs propres
direction: direction, la direction, cp1
both: les deux, tous les deux, toutes les deux
'true': vrai, v, vraie, oui, o, juste, exact
'false': faux, fausse, non, pas vrai, inexact
because: car, parce que, parce qu, puisque, puisqu
padding: tendance, pente, corrélation, composante, principale, seulement, change, changent, au signe près
lead_in: option, réponse, choix, flèche
