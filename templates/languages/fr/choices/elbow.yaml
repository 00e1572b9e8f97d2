title: Critère du coude
hint: Repérez où les valeurs propres cessent presque de baisser, et comptez les composantes avant ce palier.
question: >-
  Le critère du coude retient les composantes nettement au-dessus du palier final de l’éboulis des valeurs propres.
  Combien en retient-il ?
option:
  one: "{count} composante"
  other: "{count} composantes"
solution:
  reason: >-
    De CP{kept} à CP{next}, la valeur propre chute de ${drop}$ ; ensuite, elle ne baisse jamais de plus de ${later}$
    à la fois. Le palier commence donc à CP{next}, qui n’est pas retenue.
