title: Der erste Fehler
question: Welches ist der erste Schritt mit falschem Ergebnis?
hint: >-
  Rechnen Sie von Anfang an nach, und hören Sie beim ersten Schritt auf, bei dem Sie etwas anderes erhalten.
solution:
  method: >-
    Oben ist die Aufgabe von Anfang an nachgerechnet. Vergleichen Sie die Ergebnisse der Bearbeitung
    der Reihe nach damit; berücksichtigen Sie dabei Rundungen und das frei wählbare Vorzeichen einer Komponente.
  sound_steps:
    one: Der erste Schritt ist richtig.
    other: Die ersten {count} Schritte sind richtig.
  first_to_differ: Als Erstes weicht der Schritt *{step}* ab.
  first_to_differ_with_value: Als Erstes weicht der Schritt *{step}* ab; in der Bearbeitung steht dort ${value}$.
  divisor_used: 'Es wurde der falsche Divisor verwendet: {used} statt {right}.'
  shares_swapped: >-
    Die Anteile der einzelnen Komponenten wurden mit den kumulierten Anteilen, ihren fortlaufenden Summen,
    verwechselt.
  mistakes:
    wrong-divisor: Es wurde der falsche Divisor verwendet, daher weichen alle Werte um denselben Faktor ab.
    not-centered: Es wurden die Rohdaten verwendet, ohne den Mittelwert abzuziehen.
    sign-slip: Die Beträge stimmen, aber ein Vorzeichen ist falsch.
    wrong-roots: >-
      Die Summe dieser Werte ist die Spur, aber ihr Produkt ist nicht die Determinante. Sie sind also nicht
      die Nullstellen des charakteristischen Polynoms.
    wrong-component: >-
      Es wurde der Eigenvektor zu einem anderen Eigenwert genommen. Die Komponenten sind nach absteigenden
      Eigenwerten nummeriert.
    not-normalized: Die Komponente wurde nicht auf Länge 1 normiert.
    sigma-for-lambda: >-
      Die Eigenwerte, die Varianzen sind, wurden mit ihren Wurzeln oder mit Singulärwerten verwechselt.
    wrong-total: >-
      Es wurde durch die falsche Summe geteilt. Ein Anteil bezieht sich auf die Summe aller Eigenwerte.
    transposed-data: >-
      Zeilen und Spalten wurden vertauscht. Die Zeilen sind die Beobachtungen, summiert wird also spaltenweise.
    rows-for-columns: >-
      Es wurde eine Zeile der Eigenvektormatrix abgelesen, oder die Einträge stehen in falscher Reihenfolge.
      Die Eigenvektoren sind die Spalten.
    not-standardized: Rohdaten und standardisierte Daten wurden verwechselt.
    not-orthogonal: Das ist ein Eigenvektor, aber er ist nicht orthogonal zu den vorigen Komponenten.
    zero-vector: Der Nullvektor hat keine Richtung und ist daher nie ein Eigenvektor.
    k-off-by-one: >-
      Es wurde bei der falschen Komponente aufgehört. Entscheidend ist der erste kumulierte Anteil, der mindestens
      so groß ist wie die Schwelle.
    roots-not-halved: >-
      In der Lösungsformel wurde nicht durch 2 geteilt, daher ist die Summe dieser Werte das Doppelte der Spur.
    trace-sign: Die Spur wurde mit falschem Vorzeichen ins charakteristische Polynom eingesetzt.
    plus-lambda: Der Eigenwert wurde zur Diagonale addiert statt von ihr abgezogen.
    row-as-vector: >-
      Eine Zeile des Gleichungssystems wurde als Vektor genommen; dieser muss aber orthogonal zu ihr sein.
    squared-length: Die Komponente wurde durch das Quadrat ihrer Länge geteilt.
    change-misread: Das andere Merkmal wurde geändert, oder die Punktwolke wurde in die andere Richtung gedreht.
    factor-not-squared: Eine Varianz wurde mit dem Faktor des Merkmals multipliziert statt mit dessen Quadrat.
    entry-slip: In einem Eintrag steckt ein Flüchtigkeitsfehler, die übrigen stimmen.
  some_signs: Alle Vorzeichen umzukehren wäre unschädlich; nur einige umzukehren ist falsch.
  later_steps: Auch spätere Schritte können falsch sein, aber hier beginnt der Fehler.
