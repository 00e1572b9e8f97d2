flipped-component:
  question: Eignet sich ein Vektor als PC1, so auch sein Gegenvektor.
  reason: >-
    Kehrt man die Richtung um, so wechseln alle Scores das Vorzeichen, und ihre Varianz bleibt gleich.
right-angles:
  question: Zwei Eigenvektoren einer Kovarianzmatrix zu verschiedenen Eigenwerten sind stets orthogonal.
  reason: >-
    Die Matrix ist symmetrisch. Auf welchen der beiden Vektoren man sie auch anwendet, das Skalarprodukt mit
    dem anderen ist dasselbe. Das Skalarprodukt der Vektoren ergibt also mit beiden Eigenwerten multipliziert
    dasselbe und ist daher null.
widest-direction:
  question: >-
    Es gibt keine Richtung, in der die projizierten Beobachtungen eine größere Varianz haben als längs PC1.
  reason: >-
    Die Varianz längs eines Einheitsvektors ist ein gewichtetes Mittel der Eigenwerte. Sie kann daher den größten
    nicht übersteigen, und dieser ist die Varianz längs PC1.
squared-weights:
  question: Die Summe der quadrierten Einträge von PC2 ist 1.
  reason: >-
    Diese Summe ist das Quadrat der Länge des Vektors, und jede Komponente hat die Länge 1, unabhängig von
    ihrem Eigenwert.
pc2-in-a-plane:
  question: Bei zwei Merkmalen eignet sich jeder zu PC1 orthogonale Einheitsvektor als PC2.
  reason: >-
    PC2 ist orthogonal zu PC1. In der Ebene gibt es nur zwei solche Einheitsvektoren, und jeder ist der Gegenvektor
    des anderen.
singular-vector:
  question: >-
    Die zentrierte Datenmatrix enthält in jeder Zeile eine Beobachtung. Ein rechter Singulärvektor zu ihrem
    größten Singulärwert eignet sich als PC1.
  reason: >-
    Die Kovarianzmatrix ist ein Vielfaches von ${sym_centered}^{{sym_transpose}} {sym_centered}$, und die Eigenvektoren
    dieser Matrix sind die rechten Singulärvektoren. Ihre Eigenwerte sind die quadrierten Singulärwerte, die
    Reihenfolge ist also dieselbe.
inverse-of-components:
  question: Die Inverse der Matrix, deren Spalten alle Komponenten sind, ist ihre Transponierte.
  reason: >-
    Die Einträge des Produkts aus der Transponierten und der Matrix sind die Skalarprodukte der Komponenten.
    Sie sind 1 auf der Diagonale und sonst 0.
narrowest-direction:
  question: >-
    Die projizierten Beobachtungen haben in keiner anderen Richtung eine kleinere Varianz als längs PC2.
  reason: >-
    Die kleinste Varianz hat die letzte Komponente. Für PC2 gilt das nur bei zwei Merkmalen oder wenn die späteren
    Eigenwerte gleich dem zweiten sind.
pc2-in-space:
  question: Bei drei Merkmalen eignet sich jeder zu PC1 orthogonale Einheitsvektor als PC2.
  reason: >-
    Unter diesen Vektoren muss PC2 einer mit größter Varianz sein. Im Beispiel ist die dritte Achse orthogonal
    zu PC1, aber die zweite hat mehr Varianz.
one-pc1:
  question: Bis auf das Vorzeichen ist PC1 stets eindeutig.
  reason: >-
    Das gilt nur, wenn der größte Eigenwert einfach ist. Im Beispiel hat jede Richtung dieselbe Varianz, also
    eignet sich jeder Einheitsvektor als PC1.
widest-feature:
  question: >-
    Hat ein Merkmal eine größere Varianz als jedes andere, so zeigt PC1 in Richtung der Achse dieses Merkmals.
  reason: >-
    Ist dieses Merkmal mit einem anderen korreliert, so hat eine Mischung aus beiden mehr Varianz als das Merkmal
    allein.
summed-weights:
  question: Die Summe der Einträge von PC1 ist stets $1$ oder $-1$.
  reason: Nicht die Einträge, sondern ihre Quadrate haben die Summe 1. Die Einträge sind keine Anteile.
any-eigenvector:
  question: Jeder Eigenvektor der Kovarianzmatrix eignet sich als PC1, sobald er auf Länge 1 normiert ist.
  reason: >-
    Er muss außerdem zum größten Eigenwert gehören. Im Beispiel ist auch PC2 ein normierter Eigenvektor, hat
    aber weniger Varianz.
regression-line:
  question: >-
    Bei zwei korrelierten Merkmalen ist PC1 parallel zur Kleinste-Quadrate-Geraden der Regression des zweiten
    auf das erste.
  reason: >-
    Die Regression macht die vertikalen Abstände klein, die PCA die orthogonalen. Die Steigung der Regressionsgeraden
    ist die Kovarianz geteilt durch die erste Varianz. Im Beispiel ist das $2/5$, während PC1 die Steigung
    $1/2$ hat.
aim-of-pc1:
  question: >-
    Die Beobachtungen werden auf eine Richtung projiziert. Was erreicht man, wenn man dafür PC1 wählt?
  options:
    widest: ihre Varianz wird so groß wie möglich
    narrowest: ihre Varianz wird so klein wie möglich
    range: ihre Spannweite wird so groß wie möglich
    mean: ihr unzentrierter Mittelwert wird so groß wie möglich
  reason: >-
    Die PCA maximiert die Varianz. Im Beispiel ist die Spannweite längs einer Diagonale des Rechtecks größer
    als längs PC1, und der Mittelwert liegt wiederum in einer anderen Richtung.
closest-line:
  question: >-
    Zwei Merkmale werden gegeneinander aufgetragen. Welche Summe ist unter allen Geraden durch den Mittelwert
    bei der Geraden längs PC1 am kleinsten?
  options:
    perpendicular: die der quadrierten orthogonalen Abstände der Beobachtungen von der Geraden
    vertical: die der quadrierten vertikalen Abstände der Beobachtungen von der Geraden
    horizontal: die der quadrierten horizontalen Abstände der Beobachtungen von der Geraden
    unsquared: die der nicht quadrierten orthogonalen Abstände der Beobachtungen von der Geraden
  reason: >-
    Nach Pythagoras ergeben der quadrierte Score einer Beobachtung und ihr quadrierter Abstand von der Geraden
    zusammen ihren quadrierten Abstand vom Mittelwert. Wird die eine Summe groß, so wird also die andere klein.
    Vertikale und horizontale Abstände führen auf die beiden Regressionsgeraden. Im Beispiel hat die erste
    Achse eine kleinere Summe nicht quadrierter Abstände als PC1.
falling-cloud:
  question: >-
    Ein Datensatz hat zwei Merkmale mit negativer Kovarianz. Was folgt für die beiden Einträge von PC1?
  options:
    opposite: ihre Vorzeichen sind verschieden
    negative: ihre Vorzeichen sind beide negativ
    equal: ihre Beträge sind gleich groß
    zero: einer von ihnen ist null
  reason: >-
    Das eine Merkmal fällt tendenziell, wenn das andere steigt, also ist die Punktwolke längs einer fallenden
    Geraden am längsten. Welcher Eintrag der negative ist, ist frei wählbar, und die Beträge hängen von den
    Varianzen ab.
