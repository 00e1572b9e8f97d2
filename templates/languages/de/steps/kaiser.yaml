title: Das Kaiser-Kriterium
question: >-
  Nach dem Kaiser-Kriterium behält man die Komponenten bei, deren Eigenwert größer ist als der Mittelwert der
  Eigenwerte. Wie viele sind das?
typing:
  file: eine ganze Zahl
  page: Eine ganze Zahl
hint: Bestimmen Sie den Mittelwert der Eigenwerte, und zählen Sie die Eigenwerte, die größer sind.
solution:
  mean: Der Mittelwert der Eigenwerte ist ${mean}$.
  count: Der letzte Eigenwert darüber ist ${last}$, denn ${next}$ ist nicht größer als der Mittelwert.
  none: Alle Eigenwerte sind ihm gleich, also liegt keiner darüber.
