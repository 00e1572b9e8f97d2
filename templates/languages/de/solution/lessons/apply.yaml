unscaled: >-
  Eine angepasste PCA besteht aus einem Mittelwert und einigen normierten Komponenten. Für eine neue Beobachtung
  verwendet man sie unverändert; nichts wird neu angepasst.
standardized: >-
  Eine angepasste PCA standardisierter Merkmale besteht aus einem Mittelwert, den Standardabweichungen und
  einigen normierten Komponenten. Für eine neue Beobachtung verwendet man sie unverändert; nichts wird neu
  angepasst.
lesson: >-
  Die Scores der Beobachtung sind ihre Koordinaten längs der Komponenten, vom Mittelwert aus gemessen. Die
  Rekonstruktion macht die Schritte in umgekehrter Reihenfolge rückgängig; verloren geht nur, was längs der
  weggelassenen Komponenten liegt.
