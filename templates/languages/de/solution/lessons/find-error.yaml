lesson: >-
  Ein früher Fehler verfälscht alle weiteren Ergebnisse, auch wenn danach fehlerfrei gerechnet wird. Prüfen Sie einen Rechenweg
  daher von Anfang an, anhand der Angaben. Schnelle Proben helfen: Zentrierte Spalten haben die Summe null,
  eine Kovarianz hat das Vorzeichen des Trends, die Summe der Eigenwerte ist die Spur und ihr Produkt die Determinante,
  eine Matrix streckt ihren Eigenvektor nur, und die Varianz der Scores ist der Eigenwert.
