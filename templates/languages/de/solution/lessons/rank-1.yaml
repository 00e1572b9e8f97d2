lesson: >-
  Alle Punkte liegen auf einer Geraden. Quer dazu gibt es keine Streuung, daher sind alle Eigenwerte außer
  dem ersten null. PC1 ist die Richtung dieser Geraden und erklärt die gesamte Varianz. Ein Score je Beobachtung
  stellt zusammen mit dem Mittelwert und PC1 die Daten exakt wieder her: Die Dimensionsreduktion ist hier verlustfrei.
