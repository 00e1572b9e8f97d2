title: Question à choix {number}
options:
  'true': vrai
  'false': faux
hint: Confrontez chaque proposition aux définitions, ou testez-la sur un petit exemple.
solution:
  asked: "> {question}"
