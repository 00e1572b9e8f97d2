title: Fehler beim neuen Punkt
question:
  unscaled:
    one: >-
      Bestimmen Sie den quadrierten Abstand zwischen der neuen Beobachtung und ihrer Rekonstruktion aus PC1.
    other: >-
      Bestimmen Sie den quadrierten Abstand zwischen der neuen Beobachtung und ihrer Rekonstruktion aus den
      ersten {count} Komponenten.
  standardized:
    one: >-
      Bestimmen Sie in den ursprünglichen Einheiten den quadrierten Abstand zwischen der neuen Beobachtung
      und ihrer Rekonstruktion aus PC1.
    other: >-
      Bestimmen Sie in den ursprünglichen Einheiten den quadrierten Abstand zwischen der neuen Beobachtung
      und ihrer Rekonstruktion aus den ersten {count} Komponenten.
hint: >-
  Ziehen Sie die Rekonstruktion vom Punkt ab, beide in den ursprünglichen Einheiten, und addieren Sie die Quadrate
  der Differenzen.
solution:
  method: Die Rekonstruktion weicht um ${residual}$ ab. Addieren Sie die Quadrate dieser Einträge.
