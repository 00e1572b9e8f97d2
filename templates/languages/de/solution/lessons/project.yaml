lesson: >-
  Die Projektion auf alle Komponenten dreht nur die Achsen. Dabei geht nichts verloren, und man erhält unkorrelierte
  Merkmale, deren Varianzen die Eigenwerte sind. Information geht erst verloren, wenn man Komponenten weglässt.
  Jede Beobachtung wird dann durch den nächstgelegenen Punkt ersetzt, der sich mit den beibehaltenen Komponenten
  erreichen lässt, und der Fehler ist genau die weggelassene Varianz.
