missing: Es wurde nichts abgegeben.
student_notes:
  late: Die Abgabe war verspätet.
  resubmitted: >-
    Sie haben mehr als eine Antwortdatei abgegeben. Es zählen die neuesten lesbaren Antworten: {file}.
  combined: 'Die Antworten aus Ihren Dateien wurden zusammengeführt: {files}.'
  older-has-more: >-
    Ihre ältere Datei {file} beantwortet Schritte, die in Ihrer neueren Bearbeitung derselben Aufgabe fehlen.
    Diese wurden nicht bewertet.
  unused-file: 'Zu Aufgabe {problems} wurden keine Antworten gefunden. Nicht bewertet: {files}.'
  other-work: >-
    Ihre Datei {file} gehört zu einem anderen Blatt und wurde daher nicht bewertet. Bitte wenden Sie sich an
    Ihre Lehrperson.
  unreadable-file: Ihre Datei {file} konnte nicht gelesen werden. {reason}
  newer-unreadable: Ihre Datei {file} konnte nicht gelesen werden. {reason}
  other-sheet: >-
    Ihre Datei scheint nicht zu Ihrem eigenen Blatt zu gehören. Sie wurde anhand Ihrer eigenen Aufgaben bewertet.
  edited-problem: >-
    Die Angaben zu Aufgabe {problems} in Ihrer Datei weichen vom Blatt ab. Verwendet wurden die des Blatts.
  unknown-problem: Das Blatt hat keine Aufgabe {problems}, daher wurden diese Antworten nicht bewertet.
  unknown-step: >-
    Kein Schritt heißt {steps}, daher wurde diese Antwort nicht bewertet. Vielleicht ist es ein Tippfehler.
  passed-over: 'Folgendes in {file} wurde nicht als Antwort gelesen: {lines}.'
  stray-answer: >-
    Folgendes in {file} wurde nicht bewertet, weil es nicht hinter dem Namen eines Schritts steht: {lines}.
  not-on-roster: Es ist unklar, welches Blatt Ihres ist. Bitte wenden Sie sich an Ihre Lehrperson.
  no-version: >-
    Ihre Datei gibt nicht an, zu welcher Version sie gehört. Bitte wenden Sie sich an Ihre Lehrperson.
feedback:
  heading: Rückmeldung für {student}
  score: 'Punkte: {score} von {marks}'
  so_far: 'Noch kein Endergebnis. Bisher: {score} von {marks}; noch von Hand zu vergeben: {waiting}.'
  not_marked: Nicht bewertet.
  problem: Aufgabe {id}
  scored_problem: 'Aufgabe {id}: {score} von {marks}'
  step: '({letter}) {step}: {score} von {marks}'
  judged_step: '({letter}) {step}: {score} von {marks}, {verdict}'
  waiting_step: '({letter}) {step}: wird noch von Hand korrigiert; erreichbar: {marks}'
  settled_step: ({letter}) {step}
  written: 'Ihre Antwort: {answer}'
  right_answer: 'Eine richtige Antwort: {answer}'
  teachers_note: 'Anmerkung Ihrer Lehrperson: {note}'
  teachers_mark: Diese Punktzahl hat Ihre Lehrperson festgelegt. {note}
verdicts:
  correct: richtig
  follows: Folgefehler
  wrong: falsch
  imprecise: zu grob gerundet
  unreadable: nicht lesbar
  missing: keine Antwort
