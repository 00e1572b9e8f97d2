title: Varianzanteile
question: Welchen Anteil der Gesamtvarianz erklärt PC1?
typing:
  file: der Anteil von PC1, etwa 17/83 oder 0,205 oder 20,5%
  page: Ein Bruch, eine Dezimalzahl oder eine Prozentangabe
quiz:
  label: ${sym_share}_{{number}} =$
  as_correction: '{title}: der Anteil von PC1.'
hint: Teilen Sie jeden Eigenwert durch die Summe aller Eigenwerte.
solution:
  method: >-
    Der Anteil einer Komponente ist ihr Eigenwert geteilt durch die Gesamtvarianz. Diese ist die Summe aller
    Eigenwerte, hier ${total}$.
  explains: PC1 erklärt ${percent}$ der Varianz.
  explains_about: PC1 erklärt etwa ${percent}$ der Varianz.
