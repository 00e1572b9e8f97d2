title: Auswahlfrage {number}
options:
  'true': wahr
  'false': falsch
hint: Prüfen Sie jede Antwortmöglichkeit an den Definitionen oder an einem kleinen Beispiel.
solution:
  asked: '> {question}'
