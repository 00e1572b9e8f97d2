title: PCA-Test {code}
problem: Aufgabe {number}
variant: '{problem}, Variante {number}'
part: '{problem} ({letter})'
one_mark: '{marks} Punkt'
marks: '{marks} Punkte'
or: 'Oder aber:'
not_numbers: In jedes Feld dieser Teilaufgabe gehört eine Zahl.
component_hint: >-
  Nehmen Sie den Eigenvektor zum richtigen Eigenwert. Wenn Sie C kennen, machen Sie die Probe mit Cu = λu. Prüfen Sie
  dann, ob er die verlangte Form hat.
introduction: >-
  Rechnen Sie jede Aufgabe von Hand und geben Sie Ihre Ergebnisse ein. Ihre Antworten, die Hinweise und die
  Musterlösungen können Sie einsehen, sobald der Test geschlossen ist.
continues: '*Diese Frage setzt die vorige Aufgabe fort. Verwenden Sie die dort angegebenen Zahlen.*'
notation:
  exact:
    point: >-
      *Geben Sie jede Zahl exakt ein, etwa* `16/3` *oder* `-2/sqrt(7)`*, oder auf mindestens {decimals} Nachkommastellen
      mit Dezimalpunkt, etwa* {example}*.*
    comma: >-
      *Geben Sie jede Zahl exakt ein, etwa* `16/3` *oder* `-2/sqrt(7)`*, oder auf mindestens {decimals} Nachkommastellen
      mit Dezimalkomma, etwa* {example}*.*
  decimal:
    point: >-
      *Geben Sie jede Zahl als Dezimalzahl mit Dezimalpunkt ein, etwa* {example}*: keine Brüche, keine Wurzeln.
      Wenn Sie runden, behalten Sie mindestens {decimals} Nachkommastellen, auch in Zwischenschritten.*
    comma: >-
      *Geben Sie jede Zahl als Dezimalzahl mit Dezimalkomma ein, etwa* {example}*: keine Brüche, keine Wurzeln.
      Wenn Sie runden, behalten Sie mindestens {decimals} Nachkommastellen, auch in Zwischenschritten.*
tie_in_a_plane: Falls PC1 nicht eindeutig ist, wählen Sie PC1 längs der Achse von {feature}.
tie: Wo eine Komponente nicht eindeutig ist, wählen Sie diejenige, die auf die meisten Nullen endet.
tie_in_later_parts: Bleiben Sie in den weiteren Teilaufgaben dabei.
share: Geben Sie einen Anteil als Zahl von 0 bis 1 an.
ratios: >-
  Teilen Sie den Vektor durch seinen betragsgrößten Eintrag (bei mehreren durch den ersten), sodass dieser
  Eintrag 1 wird.
reads: Er hat dann die Form [](box) mit {unknowns}
either_sign: Das Vorzeichen ist beliebig.
sizes_and_signs:
  one: >-
    Die Orientierung einer Komponente ist frei wählbar. Geben Sie daher jede Zahl ohne Vorzeichen ein, und
    vergleichen Sie ihr Vorzeichen mit dem der Zahl, die mit ★ markiert ist. Bei einer Null ist die Wahl beliebig.
  other: >-
    Die Orientierung einer Komponente ist frei wählbar. Geben Sie daher jede Zahl ohne Vorzeichen ein, und
    vergleichen Sie ihr Vorzeichen mit dem der Zahl, die in derselben Spalte mit ★ markiert ist. Bei einer Null ist
    die Wahl beliebig.
reference: ★
same_sign: gleiches Vorzeichen
opposite_sign: anderes Vorzeichen
coefficients: Geben Sie die Koeffizienten an, beginnend mit der höchsten Potenz.
symmetric: Die Matrix ist symmetrisch, daher ist nur das obere Dreieck gefragt.
correction: 'Geben Sie daraus eine einzige Zahl ein, je nachdem, um welchen Schritt es sich handelt:'
as_asked: In der Form, die der Test verlangt
number_to_type: '**Einzugeben ist die Zahl** {answer}.'
