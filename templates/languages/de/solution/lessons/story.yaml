arrange: Klären Sie zuerst, was die Beobachtungen sind (Zeilen) und was jeweils gemessen wird (Spalten).
opposed: >-
  Deuten Sie PC1 dann im Sachzusammenhang: Die Komponente ist eine gemeinsame Skala, die {first} und {second} einander
  gegenüberstellt, und erklärt ${share}$ der Varianz.
together: >-
  Deuten Sie PC1 dann im Sachzusammenhang: Die Komponente ist eine gemeinsame Skala, auf der {first} und {second} zusammen
  steigen, und erklärt ${share}$ der Varianz.
caution: Die Gewichte hängen von den Einheiten ab, und sie beschreiben ein Muster, keine Ursache.
