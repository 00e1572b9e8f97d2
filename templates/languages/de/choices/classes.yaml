title: Trennung der Klassen
hint: >-
  Projizieren Sie die Punkte nacheinander auf jede Komponente, und prüfen Sie, ob sich die Klassen dort überlappen.
question: >-
  Auf welcher Komponente lassen sich die beiden Klassen durch eine einzige Schwelle für die Scores trennen?
options:
  first: nur auf PC1
  second: nur auf PC2
  neither: auf keiner
solution:
  first: >-
    Die Klassen liegen an entgegengesetzten Enden der Punktwolke. Auf PC1 projiziert bleiben sie getrennt,
    auf PC2 vermischen sie sich.
  second: >-
    Die Klassen liegen längs der Punktwolke nebeneinander. Auf PC1 projiziert vermischen sie sich, auf PC2
    bleiben sie getrennt.
  neither: Die Klassen vermischen sich sowohl längs der Punktwolke als auch quer dazu.
  moral: Die PCA kennt die Klassen nicht. Die Richtung der größten Varianz trennt sie daher nicht unbedingt.
