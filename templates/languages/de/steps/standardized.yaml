title: Standardisierte Daten
question: Bestimmen Sie die standardisierte Datenmatrix ${sym_standardized}$, die Tabelle der z-Werte.
quiz:
  heading: '{feature}'
  type_only: Geben Sie nur den Eintrag in Zeile {row}, Spalte {column} ein.
hint: >-
  Teilen Sie jede zentrierte Spalte durch ihre Standardabweichung. Jede Spalte hat dann die Summe null.
mistakes:
  not-standardized: Diese Werte sind nur zentriert. Teilen Sie jede Spalte außerdem durch ihre Standardabweichung.
solution:
  method: >-
    Teilen Sie jede zentrierte Spalte durch ihre Standardabweichung, sodass jedes Merkmal die Varianz 1 hat.
