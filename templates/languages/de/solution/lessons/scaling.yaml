follows_units: Die PCA der Rohdaten hängt von den Einheiten ab.
dominant_feature: >-
  Der größte Teil der Varianz der Rohdaten entfällt auf das Merkmal {feature}, einfach weil seine Zahlenwerte
  stärker streuen.
raw: >-
  PC1 der Rohdaten ist etwa ${raw_pc1}$ und erklärt ${raw_share}$ der Varianz; misst man ein Merkmal in einer
  anderen Einheit, kann sich beides ändern.
raw_on_a_line: >-
  PC1 der Rohdaten ist etwa ${raw_pc1}$ und würde sich drehen, wenn man ein Merkmal in einer anderen Einheit
  misst. Sie würde weiterhin die gesamte Varianz erklären, weil die Punkte auf einer Geraden liegen.
raw_tied: >-
  Hier kommen bei den Rohdaten mehrere Richtungen als PC1 infrage, jede mit ${raw_share}$ der Varianz; misst
  man ein Merkmal in einer anderen Einheit, kann dieser Gleichstand entfallen.
lesson: >-
  Nach dem Standardisieren hat jedes Merkmal die Varianz 1, es zählen nur noch die Korrelationen, und PC1 erklärt
  ${share}$, unabhängig von den Einheiten. Standardisieren Sie, wenn die Skalen der Merkmale nicht vergleichbar
  sind.
