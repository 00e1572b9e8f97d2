title: Matrix mal Vektor
question: Berechnen Sie ${matrix} {sym_candidate}$.
quiz:
  label: 'Eintrag {number}:'
  type_only: Geben Sie nur Eintrag {row} ein.
hint: Jeder Eintrag von Cu ist eine Zeile von C mal der Vektor.
solution:
  method: >-
    Einen angeblichen Eigenvektor kann man prüfen, ohne eine Gleichung zu lösen. Multiplizieren Sie jede Zeile
    von ${matrix}$ mit ${sym_candidate}$.
