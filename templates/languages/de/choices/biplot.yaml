title: Beobachtungen im Biplot
hint: >-
  Fällen Sie von jeder Beobachtung das Lot auf die Gerade des Merkmalspfeils. Die Nähe zur Pfeilspitze zählt nicht.
question: >-
  Welche der nummerierten Beobachtungen hat laut Biplot den größten Wert im Merkmal {feature}?
option: Beobachtung {number}
solution:
  reason: >-
    Fällen Sie von jeder Beobachtung das Lot auf die Gerade des Pfeils für {feature}. Beobachtung {number}
    liegt dann am weitesten in Pfeilrichtung. Zur Probe multiplizieren Sie die beiden Scores jeder Beobachtung
    mit den beiden Gewichten dieses Merkmals und addieren: Das ergibt etwa ${values}$.
