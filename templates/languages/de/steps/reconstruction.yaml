title: Rekonstruktion
question:
  one: >-
    Rekonstruieren Sie jede Beobachtung allein aus PC1, in den ursprünglichen Einheiten. Addieren Sie dabei den Mittelwert wieder.
  other: >-
    Rekonstruieren Sie jede Beobachtung aus den ersten {count} Komponenten, in den ursprünglichen Einheiten. Addieren Sie dabei den Mittelwert wieder.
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
      Tragen Sie vom Mittelwert aus den Score der Beobachtung längs PC1 ab, addieren Sie also das Produkt aus Score und Einheitsvektor.
    other: >-
      Tragen Sie vom Mittelwert aus längs jeder beibehaltenen Komponente den Score der Beobachtung ab, addieren
      Sie also jeweils das Produkt aus Score und Einheitsvektor.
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
