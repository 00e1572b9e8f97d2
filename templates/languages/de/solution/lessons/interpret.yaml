lesson: >-
  Der Eigenwert sagt, wie wichtig eine Komponente ist, und die Gewichte sagen, was sie misst. Die Kriterien
  für die Anzahl der Komponenten sind Faustregeln und müssen nicht übereinstimmen. Ein anderes Programm kann
  das Vorzeichen einer Komponente umkehren und damit auch das aller ihrer Scores.
