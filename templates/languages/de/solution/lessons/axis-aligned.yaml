lesson: >-
  Sind die Merkmale unkorreliert, so ist die Kovarianzmatrix schon diagonal, und die PCA hat nichts zu drehen.
  Die Komponenten sind die ursprünglichen Achsen, nach der Varianz geordnet. PC1 ist das Merkmal mit der größten
  Streuung, ob es nun an erster Stelle steht oder nicht.
