title: Eigenwerte
question: Bestimmen Sie alle Eigenwerte von ${matrix}$ in absteigender Reihenfolge.
quiz:
  label: ${sym_eigenvalue}_{{number}} =$
  type_only:
    one: Geben Sie nur den größten ein.
    other: Geben Sie nur den {count}. Wert in absteigender Reihenfolge ein.
  as_correction:
    one: '{title}: der größte.'
    other: '{title}: der {count}. Wert in absteigender Reihenfolge.'
hint: >-
  Jeder Eigenwert löst det(C − λI) = 0 und ist das Quadrat der Standardabweichung einer Komponente. Nennen Sie den
  größten zuerst. Ihre Summe ist die Spur.
solution:
  given: Die Eigenwerte sind gegeben und müssen nur geordnet werden.
  from_deviations: R gibt die Standardabweichung jeder Komponente aus. Ihr Quadrat ist der Eigenwert.
  shares_printed: >-
    Die Anteile und die kumulierten Anteile lassen sich auch direkt aus den nächsten beiden Zeilen ablesen.
  found_before: Die Eigenwerte wurden schon auf dem Weg zu den Singulärwerten bestimmt.
  from_singular_values: >-
    Die Matrix ${matrix}$ ist ${product}$ geteilt durch ${divisor}$, also ist jeder Eigenwert ein quadrierter
    Singulärwert geteilt durch ${divisor}$. Er ist die Varianz längs der zugehörigen Komponente.
  from_singular_values_undivided: >-
    Die Matrix ${matrix}$ ist ${product}$, also ist jeder Eigenwert ein quadrierter Singulärwert. Er ist die
    Varianz längs der zugehörigen Komponente.
  unknown_divisor: >-
    Jeder Eigenwert ist ein quadrierter Singulärwert geteilt durch ${divisor}$. Dieser Divisor ist nicht gegeben,
    kürzt sich aber in jedem Anteil und jedem Vergleich heraus; wir dürfen ihn also gleich 1 setzen.
  meaning: Jeder Eigenwert von ${matrix}$ ist die Varianz längs einer Hauptkomponente.
  diagonal: >-
    Hier ist ${matrix}$ diagonal, die Eigenwerte sind also die Diagonaleinträge. Der größte kommt zuerst.
  rank_one: >-
    Die Zeilen von ${matrix}$ sind alle Vielfache einer Zeile, die Matrix hat also den Rang 1. Nur ein Eigenwert
    ist ungleich null, und er ist gleich der Spur:
  two_correlated: >-
    Bei einer $2 \times 2$-Korrelationsmatrix braucht man kein Polynom: Ihre Eigenwerte sind 1 plus und 1 minus
    die Korrelation.
  two_features: Die Eigenwerte sind die Lösungen von ${equation}$, bei zwei Merkmalen also von ${expanded}$.
  quadratic_factors: Also gilt ${polynomial}$, in faktorisierter Form ${factored}$.
  three_features: >-
    Die Eigenwerte sind die Lösungen von ${equation}$, bei drei Merkmalen also von ${expanded}$. Dabei ist ${sym_minors}$ die Summe
    der drei $2 \times 2$-Determinanten, die beim Streichen einer Zeile und der entsprechenden Spalte bleiben.
  cubic: Also gilt ${polynomial}$.
  zero_root: 'Das Absolutglied fehlt, also lässt sich ${sym_eigenvalue}$ ausklammern:'
  try_divisors: Suchen Sie eine Nullstelle unter den Teilern des Absolutglieds.
  try_simple_numbers: Suchen Sie eine Nullstelle unter kleinen ganzen Zahlen und einfachen Brüchen.
  root_works: Der Wert ${sym_eigenvalue} = {root}$ passt, denn ${trial}$.
  divide: 'Polynomdivision durch den zugehörigen Linearfaktor ergibt ein quadratisches Polynom:'
  divide_and_factor: >-
    Polynomdivision durch den zugehörigen Linearfaktor ergibt ein quadratisches Polynom, das seinerseits zerfällt:
  other_roots: 'Die Lösungsformel für quadratische Gleichungen liefert die beiden anderen Nullstellen:'
  polynomial_factors: >-
    Die Eigenwerte sind die Nullstellen des charakteristischen Polynoms, das sich faktorisieren lässt:
  blocks: >-
    Die ersten beiden Merkmale sind mit den letzten beiden unkorreliert. Das charakteristische Polynom ist
    daher das Produkt der Polynome der beiden $2 \times 2$-Blöcke. Deren Koeffizienten ergeben sich aus Spur
    und Determinante des jeweiligen Blocks:
  hinted_root: Der Hinweis liefert eine Nullstelle, die beim Faktorisieren hilft.
  by_the_determinant: >-
    Der Hinweis liefert einen Eigenwert, nämlich ${root}$. Die Summe aller drei ist die Spur und ihr Produkt
    die Determinante:
  other_two: >-
    Die beiden anderen haben die Summe ${summed}$ und das Produkt ${product}$; das führt auf eine quadratische
    Gleichung.
  by_the_trace: >-
    Der Hinweis liefert einen Eigenwert, nämlich ${root}$. Die Summe beider ist die Spur; daraus folgt der
    andere:
  read_off: >-
    Die Eigenwerte sind die Nullstellen des Polynoms aus dem Hinweis; jeder Faktor verschwindet bei einem von
    ihnen:
  numerical: >-
    Die Eigenwerte sind die Lösungen von ${equation}$. Von Hand wäre das hier zu aufwendig, daher werden sie
    numerisch bestimmt.
