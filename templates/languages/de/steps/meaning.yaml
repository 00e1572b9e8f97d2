title: Was PC1 bedeutet
question: Was sagt PC1 über die Daten aus?
options:
  a: die beiden Merkmale sind gleichläufig, und {feature_1} hat das größere Gewicht
  b: die beiden Merkmale sind gleichläufig, und {feature_2} hat das größere Gewicht
  c: die beiden Merkmale sind gegenläufig, und {feature_1} hat das größere Gewicht
  d: die beiden Merkmale sind gegenläufig, und {feature_2} hat das größere Gewicht
hint: >-
  Die Vorzeichen in PC1 zeigen, ob die Merkmale gleichläufig sind, und die Beträge, welches mehr Gewicht hat.
solution:
  weights: In PC1 hat {first} das Gewicht ${first_weight}$ und {second} das Gewicht ${second_weight}$.
  same_sign: Die Vorzeichen sind gleich, längs PC1 steigen also beide zusammen.
  opposite_signs: >-
    Die Vorzeichen sind entgegengesetzt, längs PC1 steigt also das eine Merkmal, während das andere fällt.
  barely_larger_weight: >-
    Die Beträge der Gewichte stimmen in den gezeigten Stellen überein, aber der von {feature} ist etwas größer,
    weil dieses Merkmal die größere Varianz hat.
  larger_weight: >-
    Dem Betrag nach hat {feature} das größere Gewicht: In den gegebenen Einheiten ändert sich dieses Merkmal
    längs PC1 stärker.
