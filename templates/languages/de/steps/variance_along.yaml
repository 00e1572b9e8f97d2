title: Varianz in einer Richtung
question:
  unscaled: Bestimmen Sie die Varianz der Daten in Richtung von ${direction}$.
  standardized: Bestimmen Sie die Varianz der standardisierten Daten in Richtung von ${direction}$.
hint: >-
  Normieren Sie den Richtungsvektor auf Länge 1, multiplizieren Sie die Matrix mit ihm, und bilden Sie dann
  noch einmal das Skalarprodukt mit ihm.
mistakes:
  not-normalized: >-
    Der Richtungsvektor muss die Länge 1 haben. Er geht zweimal ein, teilen Sie also durch das Quadrat seiner
    Länge.
solution:
  method: >-
    Die Varianz längs eines Einheitsvektors ${sym_candidate}$ ist sein Skalarprodukt mit ${matrix} {sym_candidate}$.
    Am einfachsten verwendet man ${sym_direction}$ unverändert und teilt erst zum Schluss durch das Quadrat
    der Länge.
