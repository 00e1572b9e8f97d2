title: Korrelationsmatrix
question: Bestimmen Sie die Korrelationsmatrix ${sym_correlation}$.
quiz:
  heading: '{feature}'
  type_only: Geben Sie nur den Eintrag in Zeile {row}, Spalte {column} ein.
  as_correction: '{title}: der Eintrag in Zeile {row}, Spalte {column}.'
hint: Teilen Sie jede Kovarianz durch die Standardabweichungen ihrer beiden Merkmale.
solution:
  method: >-
    Teilen Sie jede Kovarianz durch die beiden Standardabweichungen. Die Einheiten kürzen sich, und auf der
    Diagonale stehen Einsen: ${sym_correlation}$ ist die Kovarianzmatrix der standardisierten Daten.
