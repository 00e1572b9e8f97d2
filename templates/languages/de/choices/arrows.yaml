title: Korrelation im Biplot
hint: Betrachten Sie den Winkel zwischen den beiden Pfeilen. Sein Kosinus ist ungefähr die Korrelation.
question: Auf welche Korrelation von {first} und {second} lässt der Biplot schließen?
options:
  together: deutlich positiv
  unrelated: nahe bei null
  opposed: deutlich negativ
solution:
  reason: >-
    Ihre Pfeile schließen einen Winkel von etwa {angle}° ein. Lange gleichgerichtete Pfeile deuten auf eine
    positive Korrelation hin, entgegengesetzte auf eine negative und ein rechter Winkel auf keine. Das ist
    nur ein Anhaltspunkt, denn der Biplot lässt die späteren Komponenten weg.
