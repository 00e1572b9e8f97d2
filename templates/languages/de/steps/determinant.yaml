title: Determinante
question: Berechnen Sie die Determinante von ${matrix}$.
quiz:
  as_correction: '{title}: diese Zahl.'
hint: Rechnen Sie die Determinante noch einmal nach. Sie ist gleich dem Produkt der Eigenwerte.
solution:
  from_eigenvalues: Die Determinante ist das Produkt der Eigenwerte.
  two_by_two: >-
    Multiplizieren Sie die Diagonaleinträge, und ziehen Sie das Produkt der beiden anderen Einträge ab.
  three_by_three: Entwickeln Sie nach der ersten Zeile.
  also_from_eigenvalues: Das Ergebnis ist zugleich das Produkt der Eigenwerte.
