title: Korrelationen mit den Komponenten
question: >-
  Bestimmen Sie die Korrelation jedes Merkmals mit den Scores auf jeder Komponente. Verwenden Sie eine Zeile
  je Merkmal und eine Spalte je Komponente.
quiz:
  heading: PC{number}
  type_only: Geben Sie nur den Betrag des Eintrags in Zeile {row}, Spalte {column} ein.
hint: >-
  Multiplizieren Sie jedes Gewicht einer normierten Komponente mit ihrem √λ, und teilen Sie durch die Standardabweichung
  des Merkmals.
solution:
  method: >-
    Multiplizieren Sie das Gewicht des Merkmals in der normierten Komponente mit der Standardabweichung der
    Komponente, und teilen Sie durch die des Merkmals. Eine ganze Spalte mit umgekehrtem Vorzeichen ist ebenso
    richtig.
  standardized: Nach dem Standardisieren hat jedes Merkmal die Standardabweichung 1.
