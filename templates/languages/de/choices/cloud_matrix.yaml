title: Kovarianz aus dem Diagramm
hint: >-
  Die Neigung der Punktwolke gibt das Vorzeichen der Kovarianz an. Ihre Breite und Höhe zeigen, welche Varianz die
  größere ist.
question: Welche Matrix kommt der Kovarianzmatrix am nächsten?
solution:
  rising: Die Punktwolke steigt nach rechts an, also ist die Kovarianz positiv.
  falling: Die Punktwolke fällt nach rechts ab, also ist die Kovarianz negativ.
  wider: Sie ist breiter als hoch, also ist die erste Varianz die größere.
  taller: Sie ist höher als breit, also ist die zweite Varianz die größere.
