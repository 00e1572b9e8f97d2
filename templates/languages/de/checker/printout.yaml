all_correct: Alles richtig.
rest_by_hand: Alles, was sich hier prüfen lässt, ist richtig. Der Rest wird von Hand korrigiert.
all_readable: >-
  Alle Einträge sind lesbar, die Datei kann also abgegeben werden. Ob sie richtig sind, ist damit nicht gesagt.
claims_hold: 'In Ordnung: Alle Behauptungen treffen zu.'
nothing_to_check: Die Angaben sind in Ordnung. Es gibt keine Antwort und keine Behauptung zu prüfen.
problem:
  impossible: 'Fehlerhaft: Die Angaben in Aufgabe {id} sind unmöglich.'
  wrong_claim: 'Fehlerhaft: Die erste falsche Behauptung ist ''{step}'' in Aufgabe {id}.'
  fix_first: 'Zuerst korrigieren: ''{step}'' in Aufgabe {id}. Prüfen Sie danach erneut.'
  answer_next: 'Als Nächstes beantworten: ''{step}'' in Aufgabe {id}.'
  title: Aufgabe {id}
  scored_title: 'Aufgabe {id}: {score} von {marks}'
  title_so_far: 'Aufgabe {id}: {score} von {marks}; noch von Hand zu vergeben: {by_hand}'
  broken_title: 'Aufgabe {id}: fehlerhaft'
problem_of_student:
  impossible: 'Fehlerhaft: Die Angaben in Aufgabe {id} von {student} sind unmöglich.'
  wrong_claim: 'Fehlerhaft: Die erste falsche Behauptung ist ''{step}'' in Aufgabe {id} von {student}.'
  fix_first: 'Zuerst korrigieren: ''{step}'' in Aufgabe {id} von {student}. Prüfen Sie danach erneut.'
  answer_next: 'Als Nächstes beantworten: ''{step}'' in Aufgabe {id} von {student}.'
  title: Aufgabe {id} von {student}
  scored_title: 'Aufgabe {id} von {student}: {score} von {marks}'
  title_so_far: 'Aufgabe {id} von {student}: {score} von {marks}; noch von Hand zu vergeben: {by_hand}'
  broken_title: 'Aufgabe {id} von {student}: fehlerhaft'
claims: Behauptungen
answers: Antworten
statuses:
  correct: richtig
  follows: Folgefehler
  imprecise: ungenau
  wrong: falsch
  missing: fehlt
  unreadable: unlesbar
  ungraded: unbewertet
  readable: lesbar
  waiting: ausstehend
read_as: Gelesen als {value}.
total: 'Gesamt: {score} von {marks}'
total_so_far: 'Bisher: {score} von {marks}; noch von Hand zu vergeben: {by_hand}'
passed_over:
  one: >-
    Diese Zeile wurde übergangen. Falls sie eine Antwort ist, schreiben Sie sie unter 'answer:' hinter den
    Namen ihres Schritts.
  other: >-
    Diese Zeilen wurden übergangen. Falls eine davon eine Antwort ist, schreiben Sie sie unter 'answer:' hinter
    den Namen ihres Schritts.
passed_line: 'Zeile {line}: {text}'
design: 'Stimmige Daten zu einem Ergebnis Ihrer Wahl erhalten Sie so: pcagen design --help'
