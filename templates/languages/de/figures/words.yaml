feature: Merkmal {number}
standardized: '{feature} (standardisiert)'
pc1: PC1
pc2: PC2
any_direction: PC1?
data: Daten
mean: Mittelwert
projection: Projektion
new_point: neuer Punkt
score: Score auf {component} ({share})
cloud_title: Die Daten und ihre Komponenten
line_title: Gesamte Varianz auf einer Geraden
tie_title: Gleiche Varianz in jeder Richtung
ellipse_title: Streuung und Komponenten
raw_title: Rohdaten
standardized_title: Standardisierte Daten
scores_title: Scores auf PC1 und PC2
points_alt: >-
  Ein Streudiagramm von {y} gegen {x} mit {rows} Punkten und ihrem Mittelwert, beide Achsen im selben Maßstab.
ellipse_alt: Ein Umriss der Streuung von {y} gegen {x}, beide Achsen im selben Maßstab.
cloud_alt: >-
  PC1 verläuft in Richtung der größten Streuung, im Winkel von {angle}° zur waagerechten Achse, und PC2 steht senkrecht
  dazu.
line_alt: Die gesamte Streuung liegt längs PC1, einer Geraden im Winkel von {angle}° zur waagerechten Achse.
tie_alt: >-
  Ein Kreis zeigt, dass die Streuung in jeder Richtung gleich ist. Jeder Pfeil von seinem Mittelpunkt aus ist
  also eine PC1.
projection_alt: Jeder Punkt ist durch das Lot mit seiner Projektion auf die Gerade von PC1 verbunden.
scores_alt: 'Ein Streudiagramm der {rows} Punkte, beide Achsen im selben Maßstab: {y} gegen {x}.'
grid_alt: Ein leeres Gitter für eine Skizze von {y} gegen {x}.
samples_title: Die Beobachtungen
first_class: Klasse 1
second_class: Klasse 2
samples_alt: Ein Streudiagramm von {y} gegen {x}, beide Achsen im selben Maßstab.
series_alt: '{name}: {points}.'
arrow_alt: Pfeil {letter} beginnt im Mittelwert und hat die Richtung {direction}.
outlier_title: Mit Ausreißer
outlier: Ausreißer
outlier_alt: Dieselben Punkte und ein Ausreißer bei {point}.
scree_title: Varianz je Komponente
component: Komponente
share: Varianzanteil
each: je Komponente
cumulative: kumuliert
threshold: Schwelle {threshold}
chosen: k = {k}
scree_alt: >-
  Ein Balken für den Varianzanteil jeder Komponente ({shares}) und eine Linie für die kumulierten Anteile.
threshold_alt: Die Summe erreicht die Schwelle von {threshold} erstmals bei k = {k}.
eigenvalues_title: Screeplot
eigenvalue: Eigenwert
eigenvalues_alt: Ein Screeplot. Von PC1 an betragen die Eigenwerte etwa {values}.
biplot_title: Biplot
partial_biplot_title: Biplot, nur die längsten Pfeile
biplot_alt: >-
  Ein Biplot von {rows} Beobachtungen auf PC1 und PC2. Für jedes Merkmal zeigt ein Pfeil vom Ursprung in Richtung
  seiner Gewichte: {arrows}.
numbered_alt: 'Die nummerierten Beobachtungen haben diese Scores: {samples}.'
place: '{name} ({x}; {y})'
