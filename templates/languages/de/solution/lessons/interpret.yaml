lesson: >-
  Der Eigenwert sagt, wie wichtig eine Komponente ist, und die Gewichte sagen, was sie misst. Die Kriterien
  für die Anzahl der Komponenten sind Faustregeln und führen nicht immer zum selben Ergebnis. Ein anderes Programm kann
  das Vorzeichen einer Komponente umkehren und damit auch das aller ihrer Scores.
