title: Projizierte Daten
question:
  unscaled: >-
    Berechnen Sie ${sym_projected} = {points} {sym_components}$. Dabei enthält ${points}$ die zentrierten Daten,
    und die Spalten von ${sym_components}$ sind der Reihe nach alle Hauptkomponenten, auf Länge 1 normiert.
  standardized: >-
    Berechnen Sie ${sym_projected} = {points} {sym_components}$. Dabei enthält ${points}$ die standardisierten
    Daten, und die Spalten von ${sym_components}$ sind der Reihe nach alle Hauptkomponenten, auf Länge 1 normiert.
quiz:
  heading: PC{number}
  type_only: Geben Sie nur den Betrag des Eintrags in Zeile {row}, Spalte {column} ein.
hint: >-
  Multiplizieren Sie die zentrierten Daten mit der Matrix, deren Spalten der Reihe nach die normierten Komponenten
  sind.
solution:
  axes: Schreiben Sie die normierten Komponenten nebeneinander, PC1 zuerst.
  columns: >-
    Jede Spalte von ${sym_projected} = {data} {sym_components}$ enthält die Scores auf einer Komponente. Eine
    ganze Spalte mit umgekehrtem Vorzeichen ist ebenso richtig.
