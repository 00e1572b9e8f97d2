title: Anzahl der Komponenten
question: >-
  Bestimmen Sie die kleinste Anzahl ${sym_kept}$ von Komponenten, die zusammen mindestens ${threshold}$ der Varianz erklären.
typing:
  file: eine ganze Zahl
  page: Eine ganze Zahl
quiz:
  as_correction: '{title}: diese Zahl.'
hint: Addieren Sie die Anteile, beginnend mit dem größten, bis sie die Schwelle erreichen.
solution:
  method: Suchen Sie den ersten kumulierten Anteil, der mindestens ${threshold}$ beträgt.
  first_meets: Hier trifft ${enough}$ die Schwelle genau, und das genügt.
  first_exceeds: Hier liegt ${enough}$ über der Schwelle.
  later_meets: Hier liegt ${short}$ unter der Schwelle, und ${enough}$ trifft sie genau; das genügt.
  later_exceeds: Hier liegt ${short}$ unter der Schwelle und ${enough}$ darüber.
