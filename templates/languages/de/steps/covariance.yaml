title: Kovarianzmatrix
question:
  unscaled: Bestimmen Sie die Kovarianzmatrix ${sym_covariance}$.
  standardized: Bestimmen Sie die Kovarianzmatrix ${sym_covariance}$ der Rohdaten.
quiz:
  heading: '{feature}'
  type_only: Geben Sie nur den Eintrag in Zeile {row}, Spalte {column} ein.
  as_correction: '{title}: der Eintrag in Zeile {row}, Spalte {column}.'
hint: Jeder Eintrag ist die Summe der Produkte zweier zentrierter Spalten, geteilt durch den Divisor.
solution:
  given: Diese Matrix ist gegeben.
  method: >-
    Jeder Eintrag von ${formula}$ ist eine Produktsumme zweier zentrierter Spalten, geteilt durch ${divisor}
    = {number}$.
  method_undivided: Jeder Eintrag von ${formula}$ ist eine Produktsumme zweier zentrierter Spalten.
  symmetric: Auf der Diagonale stehen die Varianzen, und die Matrix ist symmetrisch.
