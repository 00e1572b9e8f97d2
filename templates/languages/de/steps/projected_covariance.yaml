title: Kovarianz der projizierten Daten
question: >-
  Bestimmen Sie die Kovarianzmatrix der projizierten Daten ${sym_projected}$ (der Scores auf allen Komponenten).
quiz:
  heading: PC{number}
  type_only: Geben Sie nur den Eintrag in Zeile {row}, Spalte {column} ein.
hint: Die Komponenten sind unkorreliert, und die Varianz einer jeden ist ihr Eigenwert.
solution:
  method: >-
    Man muss nicht erneut Produkte aufsummieren. Die Kovarianzmatrix von ${sym_projected}$ ist ${product}$,
    und weil die Spalten von ${sym_components}$ orthonormale Eigenvektoren sind, ist das die Diagonalmatrix
    der Eigenwerte. Die Nullen besagen, dass die Komponenten unkorreliert sind.
