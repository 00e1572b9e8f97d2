no_such_step: Es gibt keinen Schritt namens {name}.
cannot_be_checked: 'Das lässt sich nicht prüfen: {reason}'
read_as: Gelesen als {value}.
not_checked: Das lässt sich erst prüfen, wenn die Angaben berichtigt sind.
not_marked: Nicht bewertet, weil die Aufgabe selbst fehlerhaft ist.
by_hand: Diese Teilaufgabe wird von Hand korrigiert.
not_a_choice: '{text} steht nicht zur Wahl. Mögliche Antworten: {options}.'
bad_labels: Die Einträge sind nicht mit 1 bis {last} nummeriert, jede Nummer genau einmal.
imprecise: >-
  Das kann am Runden liegen, ist aber zu ungenau, um zu zählen. Geben Sie den exakten Wert an, oder rechnen
  Sie hier und in allen Schritten davor mit {decimals} Nachkommastellen.
and: ' und '
follows: Mit Ihren eigenen Werten für {steps} richtig weitergerechnet.
trivial: >-
  Sie haben mit Ihren eigenen Werten für {steps} richtig weitergerechnet. Durch den Fehler dort blieb aber
  nichts mehr zu rechnen, daher gibt es keine Punkte.
follows_from:
  one: Mit Ihrer eigenen Antwort zu Teilaufgabe {parts} richtig weitergerechnet.
  other: Mit Ihren eigenen Antworten zu den Teilaufgaben {parts} richtig weitergerechnet.
left_nothing:
  one: >-
    Sie haben mit Ihrer eigenen Antwort zu Teilaufgabe {parts} richtig weitergerechnet. Durch den Fehler dort
    blieb aber nichts mehr zu rechnen, daher gibt es keine Punkte.
  other: >-
    Sie haben mit Ihren eigenen Antworten zu den Teilaufgaben {parts} richtig weitergerechnet. Mit ihnen blieb
    aber nichts mehr zu rechnen, daher gibt es keine Punkte.
foreign: >-
  Das ist richtig gerechnet, aber mit einer Matrix, die sich durch keinen einzelnen Fehler aus diesen Daten
  ergibt. Berechnen Sie die Kovarianzmatrix neu und rechnen Sie von dort aus weiter.
rival: 'Derselbe Wert ergibt sich auch bei diesem Fehler: {cause}.'
earlier_slip: >-
  Ein einzelner Fehler in einem früheren Schritt würde zu diesem Ergebnis führen. Prüfen Sie, ob Sie die Daten
  richtig abgeschrieben haben und ob jede zentrierte Spalte die Summe null hat.
all_but:
  entry: Bis auf Eintrag {number} ist alles richtig.
  cell: Bis auf Zeile {row}, Spalte {column} ist alles richtig.
  pair: Bis auf Zeile {row}, Spalte {column} und den dazu symmetrischen Eintrag ist alles richtig.
look_at:
  entry: Prüfen Sie Eintrag {number}.
  cell: Prüfen Sie Zeile {row}, Spalte {column}.
  pair: Prüfen Sie Zeile {row}, Spalte {column} und den dazu symmetrischen Eintrag.
needs:
  matrix: Dieser Schritt verlangt eine {rows}×{columns}-Matrix.
  list:
    one: Dieser Schritt verlangt eine einzelne Zahl.
    other: Dieser Schritt verlangt eine Liste von {count} Zahlen.
this_is:
  matrix: Das ist eine {rows}×{columns}-Matrix.
  list:
    one: Das ist eine einzelne Zahl.
    other: Das ist eine Liste von {count} Zahlen.
include_zeros: Führen Sie auch Nullen und mehrfache Werte auf.
