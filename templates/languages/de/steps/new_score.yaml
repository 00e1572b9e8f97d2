title: Score des neuen Punkts
question: >-
  Bestimmen Sie den Score der neuen Beobachtung auf Ihrer normierten PC1. Behandeln Sie die Beobachtung dabei
  wie die Daten.
quiz:
  type_only: Geben Sie nur den Betrag dieser Zahl ein.
hint: Ziehen Sie vom Punkt den Mittelwert ab, und multiplizieren Sie mit der normierten PC1.
mistakes:
  not-centered: Ziehen Sie vom neuen Punkt den Mittelwert der Daten ab, bevor Sie ihn projizieren.
  sign-slip: >-
    Das Vorzeichen passt nicht zu der PC1, die sonst in dieser Aufgabe verwendet wird. Bleiben Sie bei einer
    PC1.
solution:
  project: >-
    Der Score ist das Skalarprodukt von ${point}$ mit dem Einheitsvektor ${sym_component}_1$. Mit der entgegengesetzten
    PC1 wechselt er das Vorzeichen.
