title: Zentrierte Daten
question:
  unscaled: Bestimmen Sie die zentrierte Datenmatrix ${sym_centered}$.
  standardized: Bestimmen Sie die zentrierte Datenmatrix ${sym_centered}$ (noch nicht standardisiert).
quiz:
  heading: '{feature}'
  type_only: Geben Sie nur den Eintrag in Zeile {row}, Spalte {column} ein.
  as_correction: '{title}: der Eintrag in Zeile {row}, Spalte {column}.'
hint: Ziehen Sie von jeder Spalte ihren Mittelwert ab. Jede zentrierte Spalte hat die Summe null.
solution:
  subtract: >-
    Ziehen Sie von jeder Zeile den Mittelwert ab. Das verschiebt die Punktwolke in den Ursprung, ohne ihre
    Form zu ändern; jede Spalte hat nun die Summe null.
  already_centered: Jede Spalte hat schon die Summe null, es ist also nichts abzuziehen.
