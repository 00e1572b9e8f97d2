title: Rekonstruktion
question:
  one: >-
    Rekonstruieren Sie jede Beobachtung allein aus PC1, in den ursprünglichen Einheiten und mit wieder addiertem
    Mittelwert.
  other: >-
    Rekonstruieren Sie jede Beobachtung aus den ersten {count} Komponenten, in den ursprünglichen Einheiten
    und mit wieder addiertem Mittelwert.
quiz:
  heading: '{feature}'
  type_only: Geben Sie nur den Eintrag in Zeile {row}, Spalte {column} ein.
hint: >-
  Multiplizieren Sie jeden beibehaltenen Score mit seiner normierten Komponente, summieren Sie, und addieren
  Sie den Mittelwert.
mistakes:
  not-centered: Der Mittelwert fehlt. Zentrieren Sie vor dem Projizieren, und addieren Sie ihn danach wieder.
solution:
  method:
    one: >-
      Gehen Sie vom Mittelwert aus um den Score der Beobachtung längs PC1, addieren Sie also Score mal Einheitsvektor.
    other: >-
      Gehen Sie vom Mittelwert aus längs jeder beibehaltenen Komponente um den Score der Beobachtung, addieren
      Sie also jeweils Score mal Einheitsvektor.
  method_standardized: >-
    Multiplizieren Sie für jede beibehaltene Komponente den Einheitsvektor mit dem Score der Beobachtung. Summieren
    Sie, multiplizieren Sie jedes Merkmal mit seiner Standardabweichung, und addieren Sie den Mittelwert wieder.
  whole_numbers:
    one: >-
      Einfacher schreibt man denselben Schritt als Vielfaches des ganzzahligen Richtungsvektors. Der Faktor
      ist das Skalarprodukt der zentrierten Beobachtung mit diesem Vektor, geteilt durch {squared_lengths}.
    other: >-
      Einfacher schreibt man denselben Schritt als Vielfaches des ganzzahligen Richtungsvektors der jeweiligen
      Komponente. Der Faktor ist das Skalarprodukt der zentrierten Beobachtung mit diesem Vektor, geteilt durch
      {squared_lengths}.
