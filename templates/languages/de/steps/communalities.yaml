title: Kommunalitäten
question:
  one: >-
    Bestimmen Sie für jedes Merkmal die Kommunalität bezüglich PC1: den Teil seiner Varianz, den PC1 erklärt,
    also seine quadrierte Ladung.
  other: >-
    Bestimmen Sie für jedes Merkmal die Kommunalität bezüglich der ersten {count} Komponenten: den Teil seiner
    Varianz, den sie erklären, also die Summe seiner quadrierten Ladungen.
quiz:
  label: '{feature}:'
  type_only: Geben Sie nur den Wert für {feature} ein.
hint: >-
  Eine Ladung ist ein Gewicht der normierten Komponente mal √λ. Addieren Sie für jedes Merkmal seine quadrierten
  Ladungen auf den beibehaltenen Komponenten.
solution:
  loadings: >-
    Eine Ladung ist ein Gewicht einer normierten Komponente mal die Wurzel aus ihrem Eigenwert. Die Ladungen
    auf den beibehaltenen Komponenten sind:
  method: Addieren Sie in der Zeile jedes Merkmals die Quadrate.
