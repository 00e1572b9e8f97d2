matrix-of-z-scores:
  question: >-
    Bei durchgehend gleichem Divisor ist die Kovarianzmatrix der standardisierten Merkmale die Korrelationsmatrix
    der ursprünglichen.
  reason: >-
    Das Standardisieren teilt jede Kovarianz durch die beiden Standardabweichungen, und genau so ist die Korrelation
    definiert.
correlation-trace:
  question: Die Summe der Eigenwerte einer Korrelationsmatrix ist die Anzahl der Merkmale.
  reason: Ihre Summe ist die Spur, und jeder Diagonaleintrag ist 1.
units-and-correlation:
  question: >-
    Misst man ein Merkmal in Zentimetern statt in Metern, so ändert sich kein Eigenwert der Korrelationsmatrix.
  reason: >-
    Das Merkmal und seine Standardabweichung wachsen um denselben Faktor, seine standardisierten Werte bleiben
    also gleich.
standardized-pair:
  question: Sind zwei Merkmale positiv korreliert, so gewichtet PC1 ihrer Korrelationsmatrix beide gleich.
  reason: >-
    Beide Zeilen der Matrix haben dieselbe Summe, also ist $(1, 1)$ ein Eigenvektor. Sein Eigenwert ist derjenige
    über 1.
alike-already:
  question: >-
    Haben alle Merkmale dieselbe Varianz, so bleibt der Varianzanteil von PC1 beim Standardisieren gleich.
  reason: >-
    Die Korrelationsmatrix ist dann die Kovarianzmatrix geteilt durch diese Varianz, alle Eigenwerte werden
    also gleich skaliert.
standardized-pc1:
  question: >-
    Die Kovarianzmatrix und die Korrelationsmatrix eines Datensatzes liefern bis auf das Vorzeichen dieselbe
    PC1.
  reason: >-
    Die Kovarianzmatrix bevorzugt Merkmale mit großer Varianz. Das Standardisieren nimmt ihnen diesen Vorteil.
standardized-and-uncorrelated:
  question: Durch das Standardisieren werden die Merkmale unkorreliert.
  reason: Jede Varianz wird 1, und jede Korrelation bleibt, wie sie war.
standardized-weights:
  question: Sind die Merkmale standardisiert, so haben alle Einträge von PC1 denselben Betrag.
  reason: >-
    Die Merkmale haben dann gleiche Varianzen, aber ihre Gewichte hängen weiterhin davon ab, wie sie korreliert
    sind.
standardized-share:
  question: Durch das Standardisieren der Merkmale steigt der Varianzanteil von PC1 nie.
  reason: >-
    Er kann steigen oder sinken. Im Beispiel überwiegt ein unkorreliertes Merkmal mit großer Varianz ein korreliertes
    Paar, bis die Merkmale standardisiert werden.
unrelated-units:
  question: >-
    Alle Merkmale streuen und sind in nicht vergleichbaren Einheiten gemessen. Welche Vorverarbeitung macht
    den Varianzanteil von PC1 unabhängig von den gewählten Einheiten?
  options:
    standardize: jedes Merkmal durch seine eigene Standardabweichung teilen
    center: von jedem Merkmal seinen eigenen Mittelwert abziehen
    variance: jedes Merkmal durch seine eigene Varianz teilen
    common: sämtliche Merkmale durch die größte Standardabweichung teilen
  reason: >-
    Eine Standardabweichung hat die Einheit ihres Merkmals, die Einheit kürzt sich also heraus. Eine Varianz
    hat deren Quadrat, und Zentrieren oder ein gemeinsamer Divisor ändert keinen Anteil. Das zweite Beispiel
    entsteht aus dem ersten, indem man das erste Merkmal mit 2 multipliziert: Die Anteile unterscheiden sich,
    die Korrelationsmatrix nicht.
eigenvalues-of-a-pair:
  question: Zwei Merkmale haben die Korrelation $r$. Wie lauten die Eigenwerte ihrer Korrelationsmatrix?
  options:
    plus-minus: $1 + r$ und $1 - r$
    squared: $1 + r^2$ und $1 - r^2$
    entries: $1$ und $r$
    shares: $r^2$ und $1 - r^2$
  reason: Die Matrix multipliziert $(1, 1)$ mit $1 + r$ und $(1, -1)$ mit $1 - r$.
ever-smaller-unit:
  question: >-
    Es gibt zwei Merkmale, die beide streuen. Das erste wird mit immer größeren Zahlen multipliziert, und die
    Daten werden nicht standardisiert. Welcher Richtung nähert sich PC1?
  options:
    first: der Achse des ersten Merkmals
    second: der Achse des zweiten Merkmals
    diagonal: einer Winkelhalbierenden der Achsen
    same: der Richtung, die sie anfangs hatte
  reason: >-
    Die erste Varianz wächst mit dem Quadrat des Faktors, bis sie fast die ganze Gesamtvarianz ausmacht. Deshalb
    standardisiert man Merkmale mit nicht vergleichbaren Einheiten. Im zweiten Beispiel ist der Faktor 100.
