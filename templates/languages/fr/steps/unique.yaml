title: Unicité de CP1
question: CP1 est-elle unique, au signe et à la norme près ?
options:
  'yes': oui
  'no': non
hint: >-
  CP1 est unique, au signe et à la norme près, si et seulement si la plus grande valeur propre est simple.
solution:
  one_feature: Avec une seule variable, il n’y a qu’une direction.
  unique: La plus grande valeur propre, ${largest}$, est strictement supérieure à la suivante, ${next}$.
  barely_unique: >-
    Les deux plus grandes valeurs propres s’arrondissent à ${largest}$, mais ne sont pas exactement égales. Une
    seule droite réalise donc la variance maximale, même si la moindre modification des données pourrait la faire
    tourner.
  repeated: La plus grande valeur propre, ${largest}$, est multiple.
  one_line: >-
    Une seule droite réalise donc la variance maximale, et CP1 est déterminée au signe et à la norme près.
  no_better_claim: >-
    Toutes les directions de son sous-espace propre ont la même variance : aucune ne s’impose donc comme CP1.
