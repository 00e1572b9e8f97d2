lesson: >-
  Man ordnet die Eigenwerte und nimmt so lange Komponenten hinzu, bis ihr kumulierter Anteil erstmals die Schwelle
  erreicht. Gleichheit genügt. Mit der Wahl der Schwelle wägt man Einfachheit gegen verlorene Varianz ab; ein
  Screeplot zeigt, wie viel jede weitere Komponente beitragen würde.
