title: Standardabweichungen der Komponenten
question: >-
  Bestimmen Sie für jede Komponente die Standardabweichung der Scores, in absteigender Reihenfolge.
quiz:
  label: 'PC{number}:'
  type_only: Geben Sie nur den Wert für PC{row} ein.
hint: Ein Eigenwert ist die Varianz längs seiner Komponente. Ziehen Sie also die Wurzel daraus.
solution:
  method: >-
    Ein Eigenwert ist die Varianz der Scores auf seiner Komponente, ihre Standardabweichung ist also die Wurzel
    daraus.
  importance: 'Programme geben diese Werte zusammen mit den Anteilen als Maß für die Wichtigkeit der Komponenten aus:'
  component: Komponente
  deviation: Standardabweichung
  share: Varianzanteil
  cumulative: Kumulierter Anteil
  pc: PC{number}
