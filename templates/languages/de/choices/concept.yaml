title: Verständnisfrage
solution:
  example: '*Beispiel.*'
  numbered_example: '*Beispiel {number}.*'
  matrix: Betrachten Sie {given}.
  data: Betrachten Sie {given}, mit einer Beobachtung je Zeile und dem Divisor ${divisor}$.
  standardized: Standardisieren Sie die Merkmale.
  result: '{title}: {results}.'
