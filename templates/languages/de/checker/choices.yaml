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
  weder noch, weder, keins, keines, keins von beiden, keines von beiden, nichts, nichts ändert sich, kein Eigenvektor,
  keine Änderung, keine Aenderung, beides nicht, beide nicht, beides bleibt, beide bleiben
eigenvalues: >-
  Eigenwerte, Eigenwert, die Eigenwerte, nur die Eigenwerte, nur Eigenwerte, Eigenwerte ändern sich, die Eigenwerte
  ändern sich
direction: >-
  Richtung, die Richtung, nur die Richtung, nur Richtung, HK1, Richtung ändert sich, die Richtung ändert sich,
  PC1 ändert sich
both: >-
  beides, beide, beides ändert sich, beide ändern sich, Eigenwerte und Richtung, Richtung und Eigenwerte
'true': wahr, w, richtig, r, ja, j, korrekt, zutreffend
'false': falsch, nein, unwahr, nicht wahr, nicht richtig, nicht korrekt, unzutreffend, stimmt nicht
because: weil, da, denn
padding: >-
  Trend, Gerade, Steigung, Korrelation, korreliert, Hauptkomponente, Komponente, Eigenvektor, Eigenwert, bis
  auf das Vorzeichen, bis aufs Vorzeichen, bis auf Vorzeichen und Länge, bis auf Vorzeichen
lead_in: Option, Antwort, Pfeil
