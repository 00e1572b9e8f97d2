rules: >-
  **Bewertung.** Eine Komponente darf beliebiges Vorzeichen haben und, sofern nicht Länge 1 verlangt war, beliebige
  Länge; ihre Scores dürfen alle zugleich das Vorzeichen wechseln. Die Werte sind hier gerundet: Die Musterlösung
  hat mehr Nachkommastellen. Bei einem mehrfachen Eigenwert (\*) sind beliebige orthogonale Richtungen des
  Eigenraums richtig, und die Scores richten sich danach. Geben Sie die volle Punktzahl, wenn mit einem eigenen
  früheren Fehler richtig weitergerechnet wurde, es sei denn, der Fehler hat die Teilaufgabe trivial gemacht.
  `marking.html` rechnet das für jeden Fehler nach.
unit_vectors: Unter einer Richtung steht ihr Einheitsvektor.
mistakes_in_version: 'Version {version}: wozu häufige Fehler führen'
mistakes_in_all: Wozu häufige Fehler führen
reading_mistakes: >-
  Die vorn in der Zeile genannte Teilaufgabe ist falsch. Die späteren Werte sind Folgefehler und erhalten ihre
  Punkte, außer wo † steht. In einer leeren Zelle gilt weiter der richtige Wert.
problem_column: Aufgabe {number}
short: >-
  Das Zeichen „{mark}“ trennt die Zeilen einer Matrix. Die Tabellen folgen der Reihenfolge, in der die Blätter
  gedruckt werden.
heading:
  one: Aufgabe {number} ({count} Punkt)
  other: Aufgabe {number} ({count} Punkte)
own_part:
  one: '**({letter})** Von Hand, {count} Punkt.'
  other: '**({letter})** Von Hand, {count} Punkte.'
version_column: Version
student_column: Person
marks_row: Punkte
right_row: Richtig
right_in_version: Richtig in {version}
mistake_row: ({letter}) {mistake}
