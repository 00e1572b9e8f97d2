title: Die Datenmatrix
solution:
  arrangement: 'Jede Beobachtung ist eine Zeile und jedes Merkmal eine Spalte: {features}.'
