title: Zeichnung
question: >-
  Zeichnen Sie PC1 und PC2 als Pfeile vom Mittelwert aus in das Diagramm der Beobachtungen ein, und beschriften
  Sie sie.
typing:
  file: zeichnen Sie auf dem Blatt, oder beschreiben Sie hier Ihre Pfeile; wird von Hand korrigiert
  page: Zeichnen Sie auf Papier, oder beschreiben Sie hier Ihre Pfeile. Wird von Hand korrigiert.
solution:
  model: >-
    Beide Pfeile beginnen im Mittelwert. PC1 verläuft in Richtung der größten Streuung, und PC2 steht senkrecht
    dazu. Jeder Pfeil darf umgekehrt und beliebig lang sein. Die Abbildung in der Musterlösung zeigt beide.
