data: '''{step}'' braucht die Daten, und diese Aufgabe hat keine.'
matrix: '''{step}'' braucht Daten oder eine Kovarianzmatrix, nicht nur Eigenwerte oder Komponenten.'
raw_matrix: '''{step}'' braucht Daten oder eine Kovarianzmatrix, nicht nur Korrelationen.'
axes: '''{step}'' braucht Daten, eine Kovarianzmatrix oder Komponenten, nicht nur Eigenwerte.'
component: '''{step}'' braucht {needed} Komponenten, und diese Aufgabe gibt weniger an.'
spectrum: '''{step}'' braucht die Eigenwerte, und diese Aufgabe gibt nur Komponenten an.'
divisor: '''{step}'' braucht die Anzahl der Beobachtungen, als ''samples'' unter ''problem''.'
mean: '''{step}'' braucht die Daten oder ihren Mittelwert unter ''problem''.'
std: '''{step}'' braucht die Standardabweichungen, als ''std'' unter ''problem''.'
features: '''{step}'' braucht mindestens {needed} Merkmale, und diese Aufgabe hat {present}.'
every_feature_varies: '''{step}'' setzt voraus, dass jedes Merkmal streut.'
threshold: '''{step}'' braucht eine Schwelle unter ''problem''.'
candidate: '''{step}'' braucht einen zu prüfenden Vektor unter ''problem''.'
point: '''{step}'' braucht einen neuen Punkt unter ''problem''.'
unique_pc1: '''{step}'' braucht eine eindeutige PC1, und hier ist der größte Eigenwert mehrfach.'
no_ties: '''{step}'' braucht paarweise verschiedene Eigenwerte.'
full_rank: '''{step}'' setzt voraus, dass alle Eigenwerte größer als null sind und es kein ''change'' gibt.'
clean_cut: >-
  '{step}' setzt voraus, dass der letzte beibehaltene Eigenwert größer ist als der erste weggelassene.
unequal_weights: >-
  '{step}' braucht zwei Merkmale, deren Gewichte in PC1 verschieden und nicht null sind, und kein 'change'.
change: '''{step}'' braucht ein ''change'' unter ''problem'', mit eindeutiger PC1 vor und nach der Änderung.'
faulty_working: '''{step}'' braucht unter ''problem'' ein ''working'', das einen Fehler enthält.'
determinant_in_range: '''{step}'' braucht andere Einheiten: Der Wert hätte mehr als hundert Stellen.'
numbers: '''{step}'' braucht Zahlen, und diese Aufgabe hat keine.'
choices:
  one: '''{step}'' braucht ''choices'' unter ''problem''.'
  other: '''{step}'' braucht {count} ''choices'' unter ''problem''.'
one_option: >-
  '{step}' braucht genau eine richtige Antwortmöglichkeit, und der Eintrag unter 'choices' hat keine oder mehrere.
kept_are_unique: >-
  '{step}' setzt voraus, dass jede beibehaltene Komponente eindeutig ist, und hier ist ein Eigenwert mehrfach.
direction: '''{step}'' braucht eine Richtung unter ''problem''.'
plot: '''{step}'' braucht Daten mit zwei nicht standardisierten Merkmalen und eine eindeutige PC1.'
