title: Anteil jeder Komponente
question: Welchen Anteil der Gesamtvarianz erklärt jede einzelne Komponente?
quiz:
  label: ${sym_share}_{{number}} =$
  type_only: Geben Sie nur den Anteil von PC{row} ein.
hint: Teilen Sie jeden Eigenwert durch die Summe aller Eigenwerte.
solution:
  method: >-
    Teilen Sie jeden Eigenwert durch die Gesamtvarianz. Diese ist die Summe aller Eigenwerte, hier ${total}$.
