title: Standardabweichungen
question:
  unscaled: Bestimmen Sie die Standardabweichung jedes Merkmals.
  standardized: Bestimmen Sie die Standardabweichung jedes Merkmals der Rohdaten.
quiz:
  label: '{feature}:'
  type_only: Geben Sie nur den Wert für {feature} ein.
  as_correction: '{title}: der Wert für {feature}.'
hint: Eine Standardabweichung ist die Wurzel aus einer Varianz auf der Diagonale der Kovarianzmatrix.
solution:
  method: >-
    Eine Standardabweichung ist die Wurzel aus einer Varianz, und die Varianzen stehen auf der Diagonale von
    ${sym_covariance}$.
