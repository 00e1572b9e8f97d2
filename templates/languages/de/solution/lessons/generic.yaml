from_data: >-
  Das ist das ganze Verfahren: zentrieren, die Kovarianzmatrix bilden und ihre Eigenwerte und Eigenvektoren
  bestimmen.
from_covariance: Mehr als die Kovarianzmatrix braucht die PCA nicht.
lesson: >-
  PC1 ist die Richtung, in der die Daten am stärksten streuen, und ihr Eigenwert ist die Varianz in dieser
  Richtung. Beschreibt man jede Beobachtung allein durch ihren Score auf PC1, so behält man ${share}$ der Varianz.
