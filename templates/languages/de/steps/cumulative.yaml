title: Kumulierte Anteile
question: >-
  Bestimmen Sie die kumulierten Varianzanteile: den der ersten Komponente, den der ersten beiden und so weiter
  bis zu allen.
quiz:
  label: ${sym_cumulative}_{{number}} =$
  last: Der letzte, ${sym_cumulative}_{{number}} =$ 1, ist nicht gefragt.
  type_only:
    one: Geben Sie nur den Anteil der ersten Komponente ein.
    other: Geben Sie nur den Anteil der ersten {count} Komponenten ein.
  as_correction:
    one: '{title}: der Anteil der ersten Komponente.'
    other: '{title}: der Anteil der ersten {count} Komponenten.'
hint: Addieren Sie die Anteile, beginnend mit dem größten. Die letzte Summe ist das Ganze.
solution:
  method: >-
    Addieren Sie die Eigenwerte fortlaufend, beginnend mit dem größten, und teilen Sie jeweils durch die Gesamtvarianz
    ${total}$.
