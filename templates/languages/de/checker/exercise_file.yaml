control_character:
  cause: Die Datei enthält das Steuerzeichen {text}.
  remedy: Löschen Sie es.
bad_quotes:
  cause: >-
    In {text} fehlt ein schließendes Anführungszeichen, oder zwischen den Anführungszeichen steht ein Backslash.
  remedy: Setzen Sie den Text in einfache Anführungszeichen.
bad_brackets:
  cause: In {text} ist eine Klammer nicht geschlossen, oder in ihr fehlt ein Komma.
  remedy: Schließen Sie die Klammer und trennen Sie die Einträge durch Kommas.
no_colon:
  cause: Nach '{name}' fehlt der Doppelpunkt.
  remedy: 'Schreiben Sie ''{name}: …'' unter ''problem:'', oder löschen Sie die Zeile.'
bad_layout:
  cause: Der Aufbau der Datei ist bei {text} unklar.
  remedy: >-
    Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
    statt Tabulatoren.
indented_under_value:
  cause: Die folgenden Zeilen sind unter dieser Zeile eingerückt.
  remedy: >-
    Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
    statt Tabulatoren.
second_document:
  cause: Hier geht es nach einer Zeile '---' noch weiter.
  remedy: Führen Sie die Aufgaben unter 'exercises:' auf.
too_deep:
  cause: Die Verschachtelung hat mehr als {limit} Ebenen.
  remedy: Entfernen Sie die überzähligen Klammern.
alias:
  cause: Ein Wert beginnt mit & oder *, als stünde er für einen anderen.
  remedy: Schreiben Sie den Wert aus.
repeated:
  cause: '{key} kommt zweimal vor, hier und in Zeile {line}.'
  remedy: Behalten Sie nur eines von beiden.
not_text:
  cause: '''{name}'' muss ein einzelner Text sein.'
  remedy: Setzen Sie es in Anführungszeichen.
name_not_text:
  cause: Was vor dem Doppelpunkt steht, ist kein Name.
  remedy: Setzen Sie es in Anführungszeichen.
not_entries:
  file:
    cause: 'Eine Aufgabendatei muss aus Einträgen der Form ''Name: Wert'' bestehen.'
    remedy: >-
      Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
      statt Tabulatoren.
  exercise:
    cause: 'Eine Aufgabe muss aus Einträgen der Form ''Name: Wert'' bestehen.'
    remedy: >-
      Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
      statt Tabulatoren.
  problem:
    cause: 'Die Aufgabenstellung muss aus Einträgen der Form ''Name: Wert'' bestehen.'
    remedy: >-
      Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
      statt Tabulatoren.
  working:
    cause: 'Der Rechenweg muss aus Einträgen der Form ''Name: Wert'' bestehen.'
    remedy: >-
      Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
      statt Tabulatoren.
  block:
    cause: '''{name}'' muss aus Einträgen der Form ''Name: Wert'' bestehen.'
    remedy: >-
      Schreiben Sie jedes 'Name: Wert' in eine eigene Zeile, eingerückt wie die Nachbarzeilen, mit Leerzeichen
      statt Tabulatoren.
stray:
  file: '{key} gehört nicht in eine Aufgabendatei.'
  exercise: '{key} gehört nicht in eine Aufgabe.'
  problem: '{key} gehört nicht in die Aufgabenstellung.'
  working: '{key} gehört nicht in den Rechenweg.'
  block: '{key} gehört nicht unter ''{name}''.'
empty:
  cause: Die Datei ist leer.
  remedy: Eine Aufgabe braucht 'problem:' mit den Daten und danach 'answer:' oder 'claims:'.
only_comments:
  cause: Jede Zeile der Datei beginnt mit '#', sie besteht also nur aus Kommentaren.
  remedy: >-
    Falls die Zeilenumbrüche verloren gegangen sind, schreiben Sie jedes 'Name: Wert' wieder in eine eigene
    Zeile.
only_words:
  cause: Die Datei enthält keine Aufgabe.
  remedy: Eine Aufgabe braucht 'problem:' mit den Daten und danach 'answer:' oder 'claims:'.
web_page:
  cause: Das ist eine Webseite, und sie enthält nichts von dem, was in sie eingegeben wurde.
  remedy: >-
    Öffnen Sie sie in dem Browser, in dem Sie Ihre Antworten eingegeben haben, und speichern Sie answer.yaml
    mit der Schaltfläche am Seitenende.
no_problem:
  cause: Der Aufgabe fehlt die Aufgabenstellung.
  remedy: Eine Aufgabe braucht 'problem:' mit den Daten und danach 'answer:' oder 'claims:'.
newer_format:
  cause: Die Datei hat das Format {found}, dieses pcagen liest aber nur Formate bis {format}.
  remedy: Aktualisieren Sie pcagen, um sie zu lesen.
unknown_format:
  cause: Die Datei hat das Format {found}, dieses pcagen liest aber nur Formate bis {format}.
  remedy: 'Schreiben Sie ''format: {format}''.'
plan:
  cause: Das ist ein Plan, keine Aufgabendatei und kein Lösungsschlüssel.
  remedy: Der Lösungsschlüssel eines Blatts ist seine Datei teacher/key.yaml.
not_a_dict:
  cause: '''{name}'' muss ein dict sein.'
  remedy: Benennen Sie jeden Wert, wie in dict(data=X) oder dict(pc1=v).
outside_exercises:
  cause: '''{name}'' steht außerhalb der Aufgaben.'
  remedy: Rücken Sie es unter der zugehörigen Aufgabe ein.
exercises_not_listed:
  cause: '''exercises'' muss eine Liste sein.'
  remedy: 'Beginnen Sie jede Aufgabe mit einem Strich: ''- id: 1''.'
repeated_id:
  cause: Zwei Aufgaben haben die id {id}.
  remedy: Geben Sie jeder eine eigene.
loose_step:
  cause: '''{name}'' ist unter keinem Eintrag eingerückt.'
  remedy: Rücken Sie es unter 'answer:' oder 'claims:' ein.
loose_given:
  cause: '''{name}'' ist unter keinem Eintrag eingerückt.'
  remedy: Rücken Sie es unter 'problem:' ein.
damaged_record:
  cause: '''{name}'' muss aus Einträgen der Form ''Name: Wert'' bestehen.'
  remedy: Stellen Sie den Eintrag aus einer Sicherungskopie wieder her.
bad_marks:
  cause: '''{name}'' hat {text} Punkte.'
  remedy: Geben Sie eine Zahl von 0 bis {limit} an.
extra_not_listed:
  cause: '''extra'' muss eine Liste von höchstens {limit} Teilaufgaben sein.'
  remedy: 'Beginnen Sie jede Teilaufgabe mit einem Strich: ''- markdown: Begründen Sie.'''
no_markdown:
  cause: Eine Teilaufgabe unter 'extra' hat keine Frage.
  remedy: Ergänzen Sie 'markdown'.
marks_twice:
  cause: Die Punkte für '{name}' stehen unter 'extra'.
  remedy: Entfernen Sie es aus 'marks'.
marks_of_step: Punkte für {step}
no_numbers:
  cause: Die Aufgabenstellung enthält keine Zahlen.
  remedy: >-
    Ergänzen Sie 'data', 'covariance', 'correlation', 'eigenvalues', 'singular_values' oder 'components'.
two_sources:
  cause: Die Aufgabenstellung gibt sowohl '{first}' als auch '{second}' an.
  remedy: Damit '{second}' geprüft wird, verschieben Sie es unter 'claims:'.
unreadable:
  cause: '''{name}'' ist nicht lesbar. {reason}'
  remedy: Korrigieren Sie den Eintrag und versuchen Sie es erneut.
out_of_range:
  cause: '''{name}'' enthält Zahlen außerhalb von 10^-{limit} bis 10^{limit}.'
  remedy: Wählen Sie andere Einheiten.
too_many_rows:
  cause: Es sind {count} Zeilen, erlaubt sind höchstens {limit}.
  remedy: Verwenden Sie eine Stichprobe.
too_many_features:
  cause: Es sind {count} Merkmale, erlaubt sind höchstens {limit}.
  remedy: Prüfen Sie, ob die Zeilen die Beobachtungen sind, oder verwenden Sie weniger Merkmale.
eigenvalues_not_listed:
  cause: '''{name}'' ist eine Matrix.'
  remedy: Geben Sie eine Liste an, etwa [12, 5, 3].
not_rows:
  cause: '''{name}'' ist keine Liste von Zeilen.'
  remedy: Schreiben Sie es in der Form [[5, 2], [2, 4]].
not_one_number:
  cause: '''{name}'' ist eine Liste.'
  remedy: Geben Sie eine einzelne Zahl an.
not_a_flag:
  cause: '''{name}'' ist {text}.'
  remedy: Schreiben Sie true oder false.
wrong_length:
  cause: '''{name}'' hat {count} Einträge.'
  remedy: Geben Sie für jedes der {size} Merkmale einen an.
bad_divisor:
  cause: Der Divisor ist {text}.
  remedy: Schreiben Sie n-1, n oder 1.
bad_keep:
  cause: '''keep'' ist keine Anzahl von Komponenten.'
  remedy: Geben Sie eine ganze Zahl von 1 bis {size} an.
bad_samples:
  cause: '''samples'' ist keine Anzahl von Beobachtungen.'
  remedy: Geben Sie eine ganze Zahl ab 2 an.
bad_hints:
  cause: '''hints'' nennt einen Hinweis, den es zu dieser Aufgabe nicht geben kann.'
  remedy: 'Bei einer Aufgabe mit Daten oder einer Matrix sind möglich: {names}.'
bad_printed:
  cause: Diese Aufgabe lässt sich nicht als Programmausgabe darstellen.
  remedy: >-
    Setzen Sie 'printed' auf einen der Werte {names}. Geben Sie bis zu {limit} 'eigenvalues' und mindestens
    zwei normierte 'components' als Dezimalzahlen an.
bad_biplot:
  cause: '''biplot'' enthält nicht zwei Scores je Beobachtung.'
  remedy: Geben Sie für jede Beobachtung eine Zeile mit ihren Scores auf PC1 und PC2 an.
bad_features:
  cause: '''features'' muss {size} Namen enthalten.'
  remedy: Schreiben Sie es in der Form [Größe, Gewicht].
choices_not_listed:
  cause: '''choices'' muss eine Liste von höchstens {limit} Einträgen sein.'
  remedy: Stellen Sie den Eintrag aus der Datei wieder her, die pcagen geschrieben hat.
unknown_rule:
  cause: Eine Auswahlfrage hat die Regel {text}.
  remedy: 'Zur Wahl stehen: {rules}.'
bad_options:
  cause: Eine Auswahlfrage braucht 2 bis {limit} verschiedene Antwortmöglichkeiten.
  remedy: Stellen Sie den Eintrag aus der Datei wieder her, die pcagen geschrieben hat.
change_needs_matrix:
  cause: '''change'' braucht eine ''covariance'' zweier Merkmale und darf nur neben {names} stehen.'
  remedy: Lassen Sie das Übrige weg.
unknown_change:
  cause: Die Art der Änderung ist {text}.
  remedy: 'Zur Wahl stehen: {kinds}.'
change_entries:
  cause: Die Einträge von 'change' passen nicht zur Art '{kind}'.
  remedy: 'Geben Sie genau diese an: {names}.'
bad_change:
  rotate:
    cause: '''by'' besteht nicht aus Kosinus und Sinus eines Winkels.'
    remedy: Geben Sie zwei Brüche an, deren Quadrate zusammen 1 ergeben, etwa [3/5, 4/5].
  repeat:
    cause: '''by'' ist keine Anzahl von Wiederholungen.'
    remedy: Geben Sie eine ganze Zahl von 2 bis 100 an.
  scale_all:
    cause: Der Faktor ist 0.
    remedy: Geben Sie einen anderen an.
  scale_one:
    cause: Der Faktor ist 0.
    remedy: Geben Sie einen anderen an.
  feature:
    cause: '''feature'' ist nicht die Nummer eines Merkmals.'
    remedy: Geben Sie 1 oder 2 an.
  samples:
    cause: '''samples'' ist keine Anzahl von Beobachtungen.'
    remedy: Geben Sie eine ganze Zahl von 2 bis {limit} an.
  divisor:
    cause: Eine Änderung kann nicht von diesem Divisor ausgehen.
    remedy: Schreiben Sie n-1 oder n.
