title: Korrelationen mit PC1
question: Bestimmen Sie die Korrelation der Scores auf PC1 mit jedem Merkmal.
quiz:
  label: '{feature}:'
  type_only: Geben Sie nur den Betrag des Werts für {feature} ein.
hint: >-
  Multiplizieren Sie jedes Gewicht der normierten PC1 mit √λ, und teilen Sie durch die Standardabweichung des
  Merkmals.
solution:
  covariances: >-
    Die Scores haben die Varianz ${sym_eigenvalue}_1$, und ihre Kovarianz mit einem Merkmal ist ${sym_eigenvalue}_1$
    mal dessen Gewicht in der normierten PC1.
  method: >-
    Jede Korrelation ist also das Gewicht mal ${root}$, geteilt durch die Standardabweichung des Merkmals.
  method_standardized: >-
    Jede Korrelation ist also das Gewicht mal ${root}$, geteilt durch die Standardabweichung des Merkmals,
    die nach dem Standardisieren 1 ist.
  either_sign: Mit der entgegengesetzten PC1 wechseln alle das Vorzeichen.
