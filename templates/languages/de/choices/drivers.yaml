title: Größte Gewichte
hint: Vergleichen Sie die Beträge der Gewichte in dieser Komponente, unabhängig vom Vorzeichen.
question: Welche beiden Merkmale tragen am meisten zu PC{number} bei?
solution:
  reason: >-
    Es zählt der Betrag eines Gewichts, nicht sein Vorzeichen. Die betragsgrößten Gewichte in PC{number} sind
    ${first_weight}$ für {first} und ${second_weight}$ für {second}.
