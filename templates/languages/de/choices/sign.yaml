title: Vorzeichen eines Scores
hint: >-
  Multiplizieren Sie das Vorzeichen jedes Gewichts mit dem der Abweichung dieses Merkmals vom Mittelwert. Haben beide
  Summanden dasselbe Vorzeichen?
question: >-
  Eine Beobachtung liegt im Merkmal {first} über dem Mittelwert, im Merkmal {second} darunter und in allen
  anderen genau beim Mittelwert. Was gilt mit den abgedruckten Vorzeichen für ihren Score auf PC{number}?
options:
  positive: er ist sicher positiv
  negative: er ist sicher negativ
  depends: beides ist möglich
solution:
  reason: >-
    Ein Score ist die Summe der Produkte aus Gewicht und Abweichung der Beobachtung vom Mittelwert. Hier ist
    das ${first_weight}$ mal eine positive Zahl für {first} plus ${second_weight}$ mal eine negative Zahl für
    {second}.
  positive: Kein Summand ist negativ.
  negative: Kein Summand ist positiv.
  depends: >-
    Die beiden Summanden haben entgegengesetzte Vorzeichen, also entscheiden die Beträge der Abweichungen.
