title: Beibehaltener Varianzanteil
question:
  one: Welcher Anteil der Gesamtvarianz bleibt mit PC1 allein erhalten?
  other: Welcher Anteil der Gesamtvarianz bleibt mit den ersten {count} Komponenten zusammen erhalten?
hint: >-
  Addieren Sie die Eigenwerte der beibehaltenen Komponenten, und teilen Sie durch die Summe aller Eigenwerte.
mistakes:
  wrong-total: >-
    Das ist der Anteil anderer Komponenten. Addieren Sie die Eigenwerte aller beibehaltenen Komponenten und
    keine weiteren.
solution:
  method:
    one: Teilen Sie den größten Eigenwert durch die Summe aller Eigenwerte, also durch ${total}$.
    other: >-
      Teilen Sie die Summe der {count} größten Eigenwerte durch die Summe aller Eigenwerte, also durch ${total}$.
