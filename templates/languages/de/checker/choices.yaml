'yes': ja, j, wahr, eindeutig
'no': nein, falsch, nicht eindeutig, uneindeutig, mehrdeutig
rising: >-
  steigend, steigender, steigt, ansteigend, aufsteigend, wachsend, zunehmend, positiv, positiver, aufwärts,
  aufwaerts, Aufwärtstrend
falling: >-
  fallend, fallender, fällt, faellt, abfallend, absteigend, sinkend, sinkt, abnehmend, negativ, negativer,
  abwärts, abwaerts, Abwärtstrend
flat: flach, null, waagerecht, waagrecht, keiner, kein Trend
first: erste, erster, erstes, HK1
lesser: spätere, spaetere, späterer, kleinere, kleinerer
neither: >-
  weder noch, weder, keins, keines, nichts, kein Eigenvektor, keine Änderung, keine Aenderung, beides nicht,
  beide nicht, beides bleibt, beide bleiben
eigenvalues: Eigenwerte, Eigenwert, die Eigenwerte, nur die Eigenwerte, nur Eigenwerte
direction: Richtung, die Richtung, nur die Richtung, nur Richtung, HK1
both: beides, beide, Eigenwerte und Richtung, Richtung und Eigenwerte
'true': wahr, w, richtig, r, ja, j, korrekt, zutreffend
'false': falsch, nein, unwahr, nicht wahr, nicht richtig, nicht korrekt, unzutreffend, stimmt nicht
because: weil, da, denn
padding: Trend, Gerade, Steigung, Korrelation, Hauptkomponente, Komponente, Eigenvektor, bis auf das Vorzeichen, bis aufs Vorzeichen
lead_in: Option, Antwort, Pfeil
