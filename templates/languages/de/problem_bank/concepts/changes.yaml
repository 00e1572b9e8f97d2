shifted-data:
  question: Addiert man zu jedem Wert eines Merkmals 100, so ändert sich keiner der Eigenwerte.
  reason: >-
    Auch der Mittelwert des Merkmals steigt um 100, also bleiben die zentrierten Daten und die Kovarianzmatrix
    gleich.
all-tripled:
  question: Multipliziert man jedes Merkmal mit 3, so bleibt der Varianzanteil jeder Komponente gleich.
  reason: Jeder Eigenwert wird mit 9 multipliziert, ebenso ihre Summe.
rotated-eigenvalues:
  question: Dreht man die ganze Punktwolke um den Ursprung, so ändern sich die Eigenwerte nie.
  reason: >-
    Die Komponenten drehen sich mit der Wolke, und die Streuung längs jeder von ihnen bleibt gleich.
divisor-and-components:
  question: >-
    Ein Vektor, der sich beim Divisor ${sym_rows} - 1$ als PC1 eignet, eignet sich auch beim Divisor ${sym_rows}$
    als PC1.
  reason: >-
    Die Kovarianzmatrix wird nur mit einer positiven Zahl multipliziert. Ihre Eigenvektoren und deren Reihenfolge
    bleiben erhalten.
further-feature:
  question: >-
    Erfasst man für dieselben Beobachtungen ein weiteres Merkmal, so wird der größte Eigenwert nie kleiner.
  reason: >-
    Die alte PC1 hat, mit dem Gewicht 0 für das neue Merkmal, dieselbe Varianz wie zuvor. Die neue PC1 hat
    mindestens ebenso viel.
copied-and-zero:
  question: Ist ein Merkmal eine exakte Kopie eines anderen, so ist ein Eigenwert null.
  reason: >-
    Die Differenz der beiden Merkmale ist für jede Beobachtung dieselbe, in dieser Richtung gibt es also keine
    Varianz.
one-doubled:
  question: Verdoppelt man jeden Wert eines Merkmals, so bleibt die Richtung von PC1 gleich.
  reason: >-
    Die Punktwolke wird längs einer Achse gestreckt, und PC1 dreht sich zu dieser Achse hin. Im zweiten Beispiel
    ist das erste Merkmal verdoppelt.
all-doubled:
  question: Verdoppelt man jeden Wert in den Daten, so verdoppelt sich jeder Eigenwert.
  reason: >-
    Eigenwerte sind Varianzen und wachsen daher mit dem Quadrat des Faktors. Im zweiten Beispiel sind die Daten
    verdoppelt.
divisor-and-eigenvalues:
  question: Die Eigenwerte sind beim Divisor ${sym_rows}$ dieselben wie beim Divisor ${sym_rows} - 1$.
  reason: >-
    Sie werden mit $({sym_rows} - 1)/{sym_rows}$ multipliziert. Gleich bleiben die Komponenten und die Anteile.
one-outlier:
  question: >-
    Hat ein Datensatz mindestens fünf Beobachtungen, so kann eine weitere Beobachtung PC1 nicht um mehr als
    45 Grad drehen.
  reason: >-
    In die Varianz gehen quadrierte Abstände ein. Eine einzige hinreichend ferne Beobachtung bestimmt daher
    PC1, unabhängig davon, wie viele andere es gibt. Im zweiten Beispiel hat sie PC1 um einen rechten Winkel gedreht.
copied-and-largest:
  question: >-
    Eine exakte Kopie eines Merkmals enthält keine neue Information; fügt man sie hinzu, bleibt der größte
    Eigenwert daher gleich.
  reason: >-
    Durch die Kopie zählt die Varianz dieses Merkmals doppelt. Im zweiten Beispiel ist das dritte Merkmal eine
    Kopie des ersten.
without-centering:
  question: >-
    Auf das Zentrieren kann man verzichten: Für die Rohdatenmatrix ${sym_data}$ ist der Eigenvektor zum größten
    Eigenwert von ${sym_data}^{{sym_transpose}} {sym_data}$ ebenfalls PC1.
  reason: >-
    Ohne Zentrieren zählt der Abstand der Punktwolke vom Ursprung als Streuung. Im Beispiel ist dieser Eigenvektor
    $(0, 1)$ und zeigt zum Mittelwert.
negated-feature:
  question: >-
    Es gibt zwei Merkmale, und jeder Wert des ersten wechselt das Vorzeichen. Wie entsteht aus der alten PC1 eine neue?
  options:
    first: ihr erster Eintrag wechselt das Vorzeichen
    same: sie wird unverändert übernommen
    swap: ihre beiden Einträge werden vertauscht
    turn: sie wird um einen rechten Winkel gedreht
  reason: >-
    Die Punktwolke wird an der zweiten Achse gespiegelt und PC1 mit ihr. Das zweite Beispiel ist das Spiegelbild
    des ersten.
listed-twice:
  question: >-
    Der Divisor ist die Anzahl der Beobachtungen. Was geschieht mit den Eigenwerten, wenn jede Beobachtung
    zweimal aufgeführt wird?
  options:
    same: sie bleiben alle gleich
    double: sie werden alle verdoppelt
    half: sie werden alle halbiert
    fourfold: sie werden alle vervierfacht
  reason: Der Mittelwert bleibt, jede Produktsumme verdoppelt sich, und der Divisor ebenso.
constant-feature:
  question: >-
    Ein weiteres Merkmal hat bei jeder Beobachtung den Wert 5. Welcher Eigenwert kommt dadurch zu den anderen
    hinzu?
  options:
    zero: $0$
    one: $1$
    value: $5$
    square: $25$
  reason: >-
    Durch das Zentrieren wird es zu einer Nullspalte. Es hat also keine Varianz und keine Kovarianz mit einem
    anderen Merkmal.
