sign-of-eigenvalues:
  question: Eine Kovarianzmatrix hat nie einen negativen Eigenwert.
  reason: >-
    Jeder Eigenwert ist die Varianz der Scores auf seiner Komponente, und eine Varianz kann nicht negativ sein.
first-against-features:
  question: >-
    Kein einzelnes Merkmal hat eine Varianz, die den größten Eigenwert der Kovarianzmatrix übersteigt.
  reason: >-
    Die Varianz eines Merkmals ist die Varianz längs seiner Achse, und keine Richtung hat mehr als PC1.
product-of-eigenvalues:
  question: Das Produkt aller Eigenwerte ist die Determinante der Kovarianzmatrix.
  reason: >-
    In den Koordinaten der Komponenten ist die Matrix diagonal, mit den Eigenwerten auf der Diagonale, und
    ein Basiswechsel erhält die Determinante.
zero-and-combination:
  question: Ist ein Eigenwert null, so haben alle Beobachtungen auf seiner Komponente denselben Score.
  reason: Der Eigenwert ist die Varianz dieser Scores, und Zahlen mit der Varianz null sind alle gleich.
few-samples:
  question: >-
    Bei ${sym_rows}$ Beobachtungen sind höchstens ${sym_rows} - 1$ Eigenwerte größer als null, unabhängig von der Anzahl der Merkmale.
  reason: >-
    Die zentrierten Beobachtungen haben die Summe null und spannen daher höchstens ${sym_rows} - 1$ Dimensionen
    auf.
positive-eigenvalues:
  question: Streut jedes Merkmal, so sind alle Eigenwerte größer als null.
  reason: >-
    Liegen die Beobachtungen in der Ebene auf einer Geraden, so ist ein Eigenwert null, auch wenn beide Merkmale
    längs der Geraden streuen.
diagonal-entries:
  question: Die Eigenwerte sind die Varianzen der Merkmale, absteigend geordnet.
  reason: >-
    Sie sind die Varianzen der Scores. Beide Listen haben dieselbe Summe, unterscheiden sich aber, wenn Merkmale
    korreliert sind.
negative-entry:
  question: Hat eine Kovarianzmatrix einen negativen Eintrag, so hat sie einen negativen Eigenwert.
  reason: >-
    Eine negative Kovarianz dreht die Komponenten gegenüber den Achsen. Die Eigenwerte sind Varianzen und daher nie negativ.
equal-variances:
  question: Haben alle Merkmale dieselbe Varianz, so sind auch alle Eigenwerte gleich.
  reason: >-
    Auch dann streckt eine Korrelation die Punktwolke in manchen Richtungen und staucht sie in anderen.
spread-of-scores:
  question: Die Standardabweichung der Scores auf einer Komponente ist der Eigenwert dieser Komponente.
  reason: Der Eigenwert ist ihre Varianz, ihre Standardabweichung ist also die Wurzel daraus.
eigenvalue-sum:
  question: Was ergeben die Eigenwerte einer Kovarianzmatrix zusammen?
  options:
    variances: die Summe der Varianzen der Merkmale
    count: die Anzahl der Merkmale im Datensatz
    entries: die Summe sämtlicher Einträge der Matrix
    determinant: die Determinante der Matrix
  reason: >-
    Die Summe der Eigenwerte ist die Spur, und auf der Diagonale stehen die Varianzen. Die Komponenten teilen
    die Gesamtvarianz neu auf, ohne etwas hinzuzufügen.
from-singular-values:
  question: >-
    Die zentrierte Datenmatrix von ${sym_rows}$ Beobachtungen hat den größten Singulärwert ${sym_singular_value}$.
    Wie lautet der größte Eigenwert der Kovarianzmatrix mit dem Divisor ${sym_rows} - 1$?
  options:
    squared-divided: ${sym_singular_value}^2 / ({sym_rows} - 1)$
    divided: ${sym_singular_value} / ({sym_rows} - 1)$
    squared: ${sym_singular_value}^2$
    all-squared: ${sym_singular_value}^2 / ({sym_rows} - 1)^2$
  reason: >-
    Das Quadrat des Singulärwerts ist die Summe der quadrierten Scores. Teilt man es durch den Divisor, erhält
    man ihre Varianz.
samples-on-a-line:
  question: >-
    Beobachtungen mit drei Merkmalen liegen alle auf einer Geraden. Wie viele der drei Eigenwerte sind null?
  options:
    two: genau zwei
    one: genau einer
    none: gar keiner
    three: alle drei
  reason: >-
    Die Beobachtungen streuen längs der Geraden, aber in keiner der beiden dazu orthogonalen Richtungen.
