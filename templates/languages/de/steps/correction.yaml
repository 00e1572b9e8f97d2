title: Die Berichtigung
question: Geben Sie das richtige Ergebnis dieses Schritts an.
typing:
  file: >-
    in der Form dieses Schritts: eine Zahl 17/83, eine Liste [17/83; -1,234] oder Zeilen [[17/83; -1,234];
    ...]
  page: Eine Zahl, eine Liste 1; 2 oder Zeilen [[1; 2]; [3; 4]]
hint: Suchen Sie den ersten falschen Schritt, und rechnen Sie ihn aus den Schritten davor neu.
solution:
  see_above: Das richtige Ergebnis ist das oben berechnete.
