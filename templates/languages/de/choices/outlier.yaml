title: Wirkung des Ausreißers
hint: >-
  Eine Beobachtung trägt mit ihrem quadrierten Abstand vom Mittelwert zur Varianz bei. Prüfen Sie, wie weit außen und
  in welcher Richtung der Ausreißer liegt.
question: >-
  Im zweiten Diagramm kommt zu den Beobachtungen ein Ausreißer hinzu. Wie wirkt sich das auf PC1 aus?
options:
  turns: sie dreht sich um mehr als 45°
  gains: sie dreht sich kaum, und ihr Varianzanteil steigt
  loses: sie dreht sich kaum, und ihr Varianzanteil sinkt
solution:
  squares: Jede Beobachtung trägt mit ihrem quadrierten Abstand vom Mittelwert zur Varianz bei.
  turns: >-
    Der Ausreißer liegt so weit seitlich, dass er die ganze Punktwolke überwiegt. PC1 dreht sich um etwa {angle}°
    zu ihm hin.
  gains: >-
    Der Ausreißer liegt in Richtung von PC1 und erhöht dort die Varianz. Der Anteil von PC1 steigt von ${before}$
    auf ${after}$.
  loses: >-
    Der Ausreißer liegt seitlich, aber zu nah, um die ganze Punktwolke zu überwiegen. Er erhöht die Varianz
    längs PC2, daher sinkt der Anteil von PC1 von ${before}$ auf ${after}$.
