'yes': ja, j, wahr, eindeutig, richtig, stimmt
'no': nein, nee, falsch, stimmt nicht, nicht eindeutig, uneindeutig, mehrdeutig
rising: >-
  steigend, steigender, steigende, steigt, steigt an, ansteigend, aufsteigend, wachsend, zunehmend, positiv, positiver,
  aufwärts, aufwaerts, Aufwärtstrend, nach oben
falling: >-
  fallend, fallender, fallende, fällt, faellt, fällt ab, abfallend, absteigend, sinkend, sinkt, abnehmend, negativ,
  negativer, abwärts, abwaerts, Abwärtstrend, nach unten
flat: >-
  flach, null, waagerecht, waagrecht, horizontal, konstant, gleichbleibend, keiner, keinen, kein Trend, keinen Trend,
  kein Zusammenhang, keine Korrelation, unkorreliert
first: erste, erster, erstes, HK1, größter Eigenwert
lesser: spätere, spaetere, späterer, später, kleinere, kleinerer
neither: >-
  weder noch, wedernoch, weder, keins, keines, keins von beiden, keines von beiden, nichts, gar nichts, nichts ändert
  sich, kein Eigenvektor, kein EV, nein kein Eigenvektor, keine Änderung, keine Aenderung, keine Auswirkung, beides
  nicht, beide nicht, beides bleibt, beide bleiben, beides bleibt gleich, beide bleiben gleich, beides gleich, beide
  gleich, beides unverändert, beide unverändert, weder Eigenwerte noch Richtung
eigenvalues: Eigenwerte, Eigenwert, EW, Eigenwerte ändern sich
direction: Richtung, HK1, Richtung ändert sich, PC1 ändert sich
both: >-
  beides, beide, beides ändert sich, beide ändern sich, Eigenwerte und Richtung, Richtung und Eigenwerte, Eigenwerte
  und PC1, PC1 und Eigenwerte
'true': wahr, w, richtig, r, ja, j, korrekt, zutreffend, stimmt, trifft zu, wahre Aussage, w. A.
'false': >-
  falsch, nein, unwahr, inkorrekt, nicht wahr, nicht richtig, nicht korrekt, unzutreffend, stimmt nicht, trifft nicht
  zu, falsche Aussage, f. A.
because: weil, da, denn, wegen
padding: >-
  Trend, Tendenz, Zusammenhang, Gerade, Steigung, Korrelation, korreliert, Hauptkomponente, HK, Komponente, Eigenvektor,
  Eigenwert, bis auf das Vorzeichen, bis aufs Vorzeichen, bis auf Vorzeichen und Länge, bis auf Vorzeichen, bis auf VZ
lead_in: >-
  Option, Antwort, Pfeil, Schritt, die, der, bei der, beim, bei den, nur, nur die, auf, auf die, ist, sie ist, PC1 ist,
  der Trend ist, leicht, schwach, stark, linear
hedge: vielleicht, eventuell, evtl, eher, doch, äh, aber, außer, ausser, auch
