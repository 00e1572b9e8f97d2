title: Ladungen
question: >-
  Bestimmen Sie die Ladungsmatrix ${sym_loadings}$: Jede Spalte ist eine normierte Komponente, multipliziert
  mit der Wurzel aus ihrem Eigenwert.
quiz:
  heading: PC{number}
  type_only: Geben Sie nur den Betrag des Eintrags in Zeile {row}, Spalte {column} ein.
hint: >-
  Multiplizieren Sie jede normierte Komponente mit der Wurzel aus ihrem Eigenwert, und schreiben Sie sie in
  eine Spalte.
mistakes:
  rows-for-columns: >-
    Zeilen und Spalten sind vertauscht. Jedes Merkmal hat eine Zeile und jede Komponente eine Spalte.
  variance-for-std: >-
    Jede Komponente wurde mit ihrem Eigenwert multipliziert. Multiplizieren Sie mit der Wurzel daraus.
solution:
  method: >-
    Multiplizieren Sie jede normierte Komponente mit ihrer Standardabweichung. Eine ganze Spalte mit umgekehrtem
    Vorzeichen ist ebenso richtig. Manche Bücher und Programme nennen schon die normierten Komponenten selbst
    „Ladungen“.
  correlations: >-
    Die Merkmale sind standardisiert, daher ist jede Ladung die Korrelation eines Merkmals mit einer Komponente.
  feature: Merkmal
  pc: PC{number}
