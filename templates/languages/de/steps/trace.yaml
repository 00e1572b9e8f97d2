title: Gesamtvarianz
question: Bestimmen Sie die Gesamtvarianz, also die Spur von ${matrix}$.
quiz:
  as_correction: '{title}: diese Zahl.'
hint: Die Spur ist die Summe der Diagonaleinträge und zugleich die Summe der Eigenwerte.
solution:
  from_eigenvalues: Jeder Eigenwert ist die Varianz längs einer Komponente, die Gesamtvarianz ist also ihre
    Summe.
  from_diagonal: >-
    Die Spur ist die Summe der Diagonaleinträge, also der Varianzen aller Merkmale. Genau diese Summe verteilt
    sich auf die Eigenwerte.
