title: Matrix mal Vektor
question: Berechnen Sie ${matrix} {sym_candidate}$.
quiz:
  label: 'Eintrag {number}:'
  type_only: Geben Sie nur Eintrag {row} ein.
hint: Jeder Eintrag von Cu ist das Skalarprodukt einer Zeile von C mit dem Vektor.
solution:
  method: >-
    Ob ein Vektor ein Eigenvektor ist, kann man prüfen, ohne eine Gleichung zu lösen. Multiplizieren Sie jede Zeile
    von ${matrix}$ mit ${sym_candidate}$.
