title: Question de cours
solution:
  example: "*Exemple.*"
  numbered_example: "*Exemple {number}.*"
  matrix: Prenons {given}.
  data: Prenons {given}, avec un individu par ligne et le diviseur ${divisor}$.
  standardized: On centre et on réduit les variables.
  result: "{title} : {results}."
