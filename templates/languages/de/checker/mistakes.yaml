zero-vector:
  cause: Nullvektor als Eigenvektor genommen
  hint: >-
    Der Nullvektor erfüllt Cu = λu für jedes λ, hat aber keine Richtung und ist daher kein Eigenvektor. Setzen
    Sie einen Eintrag auf einen Wert ungleich null und lösen Sie nach den übrigen auf.
wrong-divisor:
  label: falscher Divisor
  cause: falscher Divisor verwendet
  hint: >-
    Das ergibt sich mit einem anderen Divisor. Prüfen Sie, welchen die Aufgabe vorgibt und ob Sie genau einmal
    durch ihn geteilt haben.
factor-not-squared:
  cause: Faktor eines Merkmals nicht quadriert
  hint: >-
    Eine Varianz ist ein Mittel von Quadraten. Ein Faktor vor einem Merkmal geht daher zweimal in dessen Varianz
    ein.
change-misread:
  cause: Änderung falsch gelesen
  hint: >-
    Das passt zu einer anderen Änderung. Prüfen Sie, welches Merkmal geändert oder in welche Richtung die
    Punktwolke gedreht wird.
wrong-component:
  label: anderer Eigenwert
  cause: Komponenten verwechselt
  hint: >-
    Das gehört zu einem anderen Eigenwert. Die Komponenten sind nach absteigenden Eigenwerten nummeriert: Prüfen
    Sie, welches λ Sie verwendet haben.
not-orthogonal:
  cause: Komponenten zum selben Eigenwert nicht orthogonal gewählt
  hint: >-
    Das ist ein Eigenvektor, aber Komponenten müssen auch orthogonal sein: Das Skalarprodukt mit jeder Ihrer
    vorigen Komponenten muss null sein.
not-normalized:
  label: nicht normiert
  cause: Komponente nicht auf Länge 1 normiert
  hint: >-
    Die Richtung wurde verwendet, ohne sie auf Länge 1 zu normieren. Teilen Sie den Vektor zuerst durch seine
    Länge.
not-centered:
  label: nicht zentriert
  cause: Daten nicht zentriert
  hint: Das ergibt sich aus den Rohdaten. Ziehen Sie zuerst von jeder Spalte ihren Mittelwert ab.
not-standardized:
  label: andere Skalierung
  cause: Rohdaten und standardisierte Daten verwechselt
  hint: >-
    Hier sind Rohdaten und standardisierte Daten verwechselt. Prüfen Sie, ob es in diesem Schritt um die Kovarianzmatrix
    oder um die Korrelationsmatrix geht.
sign-slip:
  label: Vorzeichen
  cause: Vorzeichenfehler
  hint: >-
    Ein Vorzeichen ist falsch, die Beträge stimmen. Verfolgen Sie jedes Minuszeichen durch diesen Schritt.
transposed-data:
  label: Zeilen statt Spalten
  cause: Zeilen und Spalten vertauscht
  hint: >-
    Zeilen und Spalten sind vertauscht. Die Zeilen sind die Beobachtungen: Gemittelt wird spaltenweise, und
    die Kovarianzmatrix ist XᵀX geteilt durch den Divisor, mit einer Zeile und einer Spalte je Merkmal.
sigma-for-lambda:
  label: σ und λ verwechselt
  cause: Eigenwerte mit Singulärwerten oder Standardabweichungen verwechselt
  hint: >-
    Hier sind Eigenwerte mit Singulärwerten oder Standardabweichungen verwechselt. Ein Eigenwert ist eine Varianz:
    eine quadrierte Standardabweichung oder σ² geteilt durch den Divisor. Anteile werden aus den Eigenwerten
    gebildet.
wrong-roots:
  label: falsche Nullstellen
  cause: Nullstellen des charakteristischen Polynoms falsch bestimmt
  hint: >-
    Die Summe dieser Werte ist die Spur, aber ihr Produkt ist nicht die Determinante. Prüfen Sie das Absolutglied
    des charakteristischen Polynoms und dann die Nullstellen.
wrong-total:
  label: falscher Nenner
  cause: Anteil auf die falsche Summe bezogen
  hint: >-
    Ein Anteil ist ein Eigenwert geteilt durch die Summe aller Eigenwerte; ein kumulierter Anteil addiert solche
    Anteile. Prüfen Sie, wodurch Sie geteilt haben und welcher von beiden gefragt ist.
k-off-by-one:
  label: um eins daneben
  cause: bis zur falschen Komponente gezählt
  hint: >-
    Vergleichen Sie jeden kumulierten Anteil mit der Schwelle, und hören Sie beim ersten auf, der mindestens
    so groß ist. Ein Anteil, der gleich der Schwelle ist, erreicht sie.
rows-for-columns:
  label: Zeile von V
  cause: Eigenvektoren aus den Zeilen von V abgelesen
  hint: >-
    Das ist eine Zeile der Eigenvektormatrix, oder die Einträge stehen in falscher Reihenfolge. Die Eigenvektoren
    sind die Spalten: Machen Sie die Probe mit Cu = λu.
entry-slip:
  cause: Abschreib- oder Rechenfehler in einem Eintrag
  hint: Ein Eintrag ist falsch, die übrigen stimmen. Rechnen Sie diesen einen noch einmal nach.
roots-not-halved:
  label: nicht halbiert
  cause: in der Lösungsformel nicht durch 2 geteilt
  hint: >-
    Die Summe dieser Werte ist das Doppelte der Spur. In der Lösungsformel für quadratische Gleichungen wird
    durch zwei geteilt: Halbieren Sie jede Nullstelle.
trace-sign:
  label: Vorzeichen der Spur
  cause: Spur mit falschem Vorzeichen ins charakteristische Polynom eingesetzt
  hint: >-
    Die Summe dieser Werte ist das Negative der Spur. Im charakteristischen Polynom steht die Spur mit einem
    Minuszeichen, und ein Eigenwert ist eine Varianz, also nie negativ.
plus-lambda:
  label: C + λI
  cause: λ zur Diagonale von C addiert
  hint: >-
    Das löst eine Gleichung zu C + λI. Ziehen Sie λ von der Diagonale ab und lösen Sie (C − λI)u = 0.
row-as-vector:
  label: Zeile von C − λI
  cause: Zeile von C − λI als Vektor genommen
  hint: >-
    Das ist eine Zeile von C − λI. Jede Zeile ist eine Gleichung, die der Vektor erfüllen muss; er ist also
    orthogonal zu ihr.
squared-length:
  label: durch Länge²
  cause: Vektor durch das Quadrat seiner Länge geteilt
  hint: >-
    Der Vektor wurde durch das Quadrat seiner Länge geteilt. Ziehen Sie zuerst die Wurzel aus der Quadratsumme.
vectors-for-loadings:
  cause: normierte Komponenten als Ladungen genommen, wie in manchen Büchern
  hint: >-
    Das ergibt sich aus den normierten Komponenten, die in manchen Büchern und Programmen „Ladungen“ heißen.
    Hier ist eine Ladung das Gewicht mal √λ: Multiplizieren Sie jede Komponente mit der Wurzel aus ihrem Eigenwert.
variance-for-std:
  cause: Varianz statt Standardabweichung verwendet
  hint: >-
    Hier steht eine Varianz, wo ihre Wurzel hingehört. Ziehen Sie die Wurzel, um die Standardabweichung zu
    erhalten.
not-squared:
  cause: Quadratsumme nicht als solche angegeben
  hint: >-
    Gefragt ist eine Quadratsumme. Quadrieren Sie jeden Term, addieren Sie, und ziehen Sie keine Wurzel.
negated-polynomial:
  cause: det(C − λI) statt det(λI − C) angegeben
  hint: >-
    Alle Vorzeichen sind umgekehrt, wie bei det(C − λI) mit ungerader Zeilenzahl. Die Nullstellen sind dieselben,
    aber det(λI − C) beginnt mit einem Plus.
wrong-bar:
  cause: Eigenwerte mit dem falschen Wert verglichen
  hint: >-
    Zählen Sie die Eigenwerte, die größer als ihr Mittelwert sind. Dieser ist nur bei standardisierten Merkmalen
    eins, und ein Eigenwert, der ihm gleich ist, zählt nicht mit.
