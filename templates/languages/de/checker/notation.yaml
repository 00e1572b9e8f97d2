too_many_numbers: Die Eingabe enthält mehr als {limit} Zahlen.
too_long: Die Eingabe ist länger als {limit} Zeichen und keine reine Zahlentabelle.
too_deep: Die Verschachtelung hat mehr als {limit} Ebenen.
too_many_digits: Die Zahl {text} hat mehr als {limit} Stellen.
out_of_range: >-
  Eine Zahl liegt außerhalb des zulässigen Bereichs: Die Grenze ist 10^{limit}, für Exponenten ±{limit}.
two_comma_readings: >-
  Wegen der Kommas lässt sich das als {first} oder als {second} lesen. Trennen Sie die Einträge durch Semikolons, und verwenden Sie kein Tausendertrennzeichen.
two_readings: Das lässt sich als {first} oder als {second} lesen. Geben Sie ein, was Sie meinen.
open_signs: Entscheiden Sie sich bei jedem Eintrag für ein Vorzeichen.
whole_summary: >-
  Die Eingabe enthält mehrere Zeilen einer Übersicht. Behalten Sie nur die Zeile, nach der hier gefragt ist.
sides_differ: Die beiden Seiten von „=“ sind verschieden. Geben Sie einen einzigen Wert an.
ends_early: 'Die Eingabe endet zu früh: Es fehlt eine Zahl oder eine schließende Klammer.'
unexpected: '{text} kann nicht auf {before} folgen.'
unexpected_start: '{text} kann nicht am Anfang stehen.'
unexpected_line_break: Auf {before} kann kein Zeilenumbruch folgen.
stray_character: '{text} hat hier keine Bedeutung.'
not_a_number: '{text} ist keine Zahl.'
no_number: Die Eingabe enthält keine Zahl.
letter: Hier steht ein Buchstabe, wo eine Zahl nötig ist.
list: Hier steht eine Liste, wo eine einzelne Zahl nötig ist.
variable_zero: Nummerieren Sie die Variablen ab 1.
wrong_arguments: '{function} lässt sich nicht auf {count} Zahlen anwenden.'
too_many_levels: Die Eingabe hat mehr Klammerebenen als eine Matrix.
uneven_brackets: Zeile {row} ist anders geklammert als Zeile 1.
uneven_rows:
  one: Zeile {row} hat {count} Eintrag, Zeile 1 aber {first}.
  other: Zeile {row} hat {count} Einträge, Zeile 1 aber {first}.
division_by_zero: Hier wird durch null geteilt.
negative_root: Hier wird die Wurzel aus einer negativen Zahl gezogen.
degree: Ein Exponent der Unbekannten muss eine ganze Zahl von 0 bis {limit} sein.
