title: Scores des neuen Punkts
question:
  given:
    one: >-
      Bestimmen Sie den Score der neuen Beobachtung auf der normierten PC1, mit deren Vorzeichen aus der Tabelle.
    other: >-
      Bestimmen Sie die Scores der neuen Beobachtung auf den ersten {count} normierten Komponenten, mit deren
      Vorzeichen aus der Tabelle.
  found:
    one: >-
      Bestimmen Sie den Score der neuen Beobachtung auf der normierten PC1. Wählen Sie diese so, dass ihr erstes
      von null verschiedenes Gewicht positiv ist.
    other: >-
      Bestimmen Sie die Scores der neuen Beobachtung auf den ersten {count} normierten Komponenten. Wählen
      Sie jede so, dass ihr erstes von null verschiedenes Gewicht positiv ist.
typing:
  file: eine Zahl je beibehaltene Komponente, durch Semikolons getrennt
  page: Eine Zahl je beibehaltene Komponente, durch Semikolons getrennt
quiz:
  label: 'PC{number}:'
  type_only: Geben Sie nur den Score auf PC{row} ein.
hint: >-
  Behandeln Sie den Punkt wie die Daten, und bilden Sie sein Skalarprodukt mit jeder normierten Komponente.
mistakes:
  not-centered: Ziehen Sie vom neuen Punkt den Mittelwert der Daten ab, bevor Sie ihn projizieren.
  not-standardized: >-
    Die Komponenten gehören zu standardisierten Merkmalen. Standardisieren Sie den Punkt daher, bevor Sie ihn
    projizieren.
solution:
  method: Ein Score ist das Skalarprodukt von ${point}$ mit einer normierten Komponente.
  divide_last: >-
    Am einfachsten multipliziert man zuerst mit dem ganzzahligen Vektor und teilt erst zum Schluss durch dessen
    Länge.
  either_sign: Mit der entgegengesetzten Komponente wechselt ein Score das Vorzeichen; das ist ebenso richtig.
