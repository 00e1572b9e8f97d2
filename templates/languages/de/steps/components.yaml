title: Alle Komponenten
question: >-
  Bestimmen Sie die Matrix ${sym_components}$, deren Spalten der Reihe nach die auf Länge 1 normierten Hauptkomponenten
  sind.
quiz:
  heading: PC{number}
  type_only: Geben Sie nur den Betrag des Eintrags in Zeile {row}, Spalte {column} ein.
hint: >-
  Jede Spalte ist ein normierter Eigenvektor, der zum größten Eigenwert kommt zuerst, und die Spalten sind
  orthogonal.
mistakes:
  rows-for-columns: >-
    Hier stehen die Komponenten in den Zeilen, wie scikit-learn sie ausgibt. Schreiben Sie jede in eine Spalte.
  wrong-component: >-
    Die Spalten stehen in falscher Reihenfolge. Die Komponente mit dem größten Eigenwert kommt zuerst.
solution:
  method: >-
    Schreiben Sie die normierten Komponenten nebeneinander, PC1 zuerst. Eine ganze Spalte mit umgekehrtem Vorzeichen
    ist ebenso richtig.
  tied: >-
    Bei einem mehrfachen Eigenwert eignen sich beliebige orthogonale Einheitsvektoren seines Eigenraums.
  equations:
    unscaled: >-
      Jede Spalte liefert ihre Komponente als Gleichung; dabei ist ${sym_placed_feature}_j$ das Merkmal $j$
      abzüglich seines Mittelwerts:
    standardized: >-
      Jede Spalte liefert ihre Komponente als Gleichung; dabei ist ${sym_placed_feature}_j$ der z-Wert des
      Merkmals $j$:
  order: 'Die Merkmale sind in dieser Reihenfolge nummeriert: {names}.'
