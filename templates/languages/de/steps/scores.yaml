title: Scores auf PC1
question:
  any_length:
    unscaled: >-
      Normieren Sie Ihre PC1 auf Länge 1, und bestimmen Sie für jede zentrierte Beobachtung den Score auf PC1.
    standardized: >-
      Normieren Sie Ihre PC1 auf Länge 1, und bestimmen Sie für jede standardisierte Beobachtung den Score auf PC1.
  unit:
    unscaled: Bestimmen Sie den Score jeder zentrierten Beobachtung auf Ihrer normierten PC1.
    standardized: Bestimmen Sie den Score jeder standardisierten Beobachtung auf Ihrer normierten PC1.
quiz:
  label: 'Beobachtung {number}:'
  type_only: Geben Sie nur den Betrag des Scores von Beobachtung {row} ein.
  as_correction: '{title}: der Betrag des Scores von Beobachtung {row}.'
hint: >-
  Multiplizieren Sie jede zentrierte Zeile mit der normierten PC1. Die Scores haben die Summe null.
solution:
  method: >-
    Ein Score (Hauptkomponentenwert) gibt an, wo eine Beobachtung längs PC1 liegt. Er ist das Skalarprodukt
    ihrer Zeile in ${data}$ mit dem Einheitsvektor ${sym_component}_1$.
  divide_last: >-
    Am einfachsten multipliziert man zuerst mit ${direction}$ und teilt erst zum Schluss durch die Länge ${length}$.
  along_axis: PC1 ist die Achse von {feature}, die Scores sind also die Spalte dieses Merkmals in ${data}$.
  either_sign: Mit der entgegengesetzten PC1 wechseln alle Scores das Vorzeichen; das ist ebenso richtig.
  other_choices: Eine andere Wahl von PC1 ergibt andere Scores, die ebenso richtig sind.
