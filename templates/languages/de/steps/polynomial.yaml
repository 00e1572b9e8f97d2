title: Charakteristisches Polynom
question: Bestimmen Sie das charakteristische Polynom $\det({sym_eigenvalue} {sym_identity} - {matrix})$.
typing:
  file: ein Polynom, etwa x^2 - 83x + 17, oder seine Koeffizienten, beginnend mit der höchsten Potenz
  page: Ein Polynom, etwa x^2 - 83x + 17
quiz:
  label: 'Koeffizient von ${sym_eigenvalue}^{{power}}$:'
  type_only: Geben Sie nur den Koeffizienten von ${sym_eigenvalue}^{{power}}$ ein.
hint: >-
  Multiplizieren Sie det(λI − C) aus. Der erste Koeffizient ist eins, der zweite das Negative der Spur und
  der letzte ± die Determinante.
mistakes:
  trace-sign: Die Spur geht mit einem Minuszeichen ins charakteristische Polynom ein.
solution:
  two_features: Bei zwei Merkmalen lautet es ${expanded}$.
  three_features: >-
    Bei drei Merkmalen lautet es ${expanded}$. Dabei ist ${sym_minors}$ die Summe der drei $2 \times 2$-Determinanten,
    die beim Streichen einer Zeile und der entsprechenden Spalte bleiben.
  from_roots: >-
    Seine Nullstellen sind die Eigenwerte. Multiplizieren Sie also die Faktoren ${sym_eigenvalue} - {sym_eigenvalue}_i$
    aus.
