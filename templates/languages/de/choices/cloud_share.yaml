title: Varianzanteil aus dem Diagramm
hint: Vergleichen Sie die Länge der Punktwolke mit ihrer Dicke. Die Varianz wächst mit dem Quadrat der Ausdehnung.
question: Welchen Anteil der Varianz erklärt PC1?
option: etwa {percent} %
solution:
  reason: >-
    Die Punktwolke streut längs PC1 etwa ${ratio}$-mal so weit wie quer dazu. Die Varianz wächst mit dem Quadrat
    dieser Ausdehnung, also ist der Anteil ${estimate}$.
