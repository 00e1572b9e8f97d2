title: Ellenbogenkriterium
hint: >-
  Suchen Sie die Stelle, ab der die Eigenwerte kaum noch fallen, und zählen Sie die Komponenten vor diesem flachen
  Auslauf.
question: >-
  Nach dem Ellenbogenkriterium behält man die Komponenten bei, die deutlich über dem flachen Auslauf des Screeplots
  liegen. Wie viele sind das?
option:
  one: '{count} Komponente'
  other: '{count} Komponenten'
solution:
  reason: >-
    Von PC{kept} zu PC{next} fällt der Eigenwert um ${drop}$, danach in keinem Schritt um mehr als ${later}$.
    Der flache Auslauf beginnt also bei PC{next}, die nicht beibehalten wird.
