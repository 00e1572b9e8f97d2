given:
  one: 'Gehen Sie von diesem richtigen Ergebnis aus, als wäre es Ihr eigenes:'
  other: 'Gehen Sie von diesen richtigen Ergebnissen aus, als wären es Ihre eigenen:'
result: '{title}: {value}'
find_the_error: Finden Sie den ersten Schritt, dessen Ergebnis falsch ist.
description: >-
  Jede Frage steht für sich. Verwenden Sie nur ihre eigenen Angaben, denn die Zahlen können sich von Frage
  zu Frage unterscheiden.
