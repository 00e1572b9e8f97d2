feature: variable {number}
standardized: "{feature} (centrée réduite)"
pc1: CP1
pc2: CP2
any_direction: CP1 ?
data: données
mean: moyenne
projection: projection
new_point: nouveau point
score: score sur {component} ({share})
cloud_title: Les données et leurs composantes
line_title: Toute la variance sur une droite
tie_title: Même variance en toute direction
ellipse_title: La dispersion et ses composantes
raw_title: Données brutes
standardized_title: Données centrées réduites
scores_title: Scores sur CP1 et CP2
points_alt: "Nuage de {rows} points avec leur moyenne, en repère orthonormé : {x} en abscisse, {y} en ordonnée."
ellipse_alt: "Contour de la dispersion, en repère orthonormé : {x} en abscisse, {y} en ordonnée."
cloud_alt: >-
  CP1 suit la direction de plus grande dispersion, à {angle}° de l’axe horizontal, et CP2 lui est orthogonale.
line_alt: Toute la dispersion est portée par CP1, une droite à {angle}° de l’axe horizontal.
tie_alt: >-
  Un cercle montre que la dispersion est la même dans toutes les directions : toute flèche issue de son centre
  convient pour CP1.
projection_alt: Chaque point est relié à son projeté orthogonal sur la droite de CP1.
scores_alt: "Nuage des {rows} points en repère orthonormé : {x} en abscisse, {y} en ordonnée."
grid_alt: "Quadrillage vide pour tracer le nuage : {x} en abscisse, {y} en ordonnée."
scree_title: Variance par composante
component: composante
share: part de variance
each: par composante
cumulative: cumul
threshold: seuil {threshold}
chosen: k = {k}
scree_alt: Une barre pour la part de variance de chaque composante ({shares}), et une courbe pour leur cumul.
threshold_alt: Le cumul atteint pour la première fois le seuil de {threshold} en k = {k}.
eigenvalues_title: Éboulis des valeurs propres
eigenvalue: valeur propre
eigenvalues_alt: Éboulis des valeurs propres. À partir de CP1, elles valent environ {values}.
biplot_title: Biplot
biplot_alt: >-
  Biplot de {rows} individus sur CP1 et CP2. Pour chaque variable, une flèche issue de l’origine est dirigée par
  ses coefficients : {arrows}.
numbered_alt: "Les individus numérotés ont les scores suivants : {samples}."
place: "{name} ({x} ; {y})"
samples_title: Les individus
first_class: classe 1
second_class: classe 2
samples_alt: "Nuage de points en repère orthonormé : {x} en abscisse, {y} en ordonnée."
series_alt: "{name} : {points}."
arrow_alt: La flèche {letter} part du point moyen et a pour direction {direction}.
outlier_title: Avec un point aberrant
outlier: point aberrant
outlier_alt: Les mêmes points, et un point aberrant en {point}.
partial_biplot_title: Biplot (flèches les plus longues)
