three_entries: Hier sind drei Einträge; die übrigen berechnet man genauso.
quadratic_formula: Also gilt ${polynomial}$. Die Lösungsformel für quadratische Gleichungen liefert
smaller_root: >-
  Mit dem Minuszeichen würde das Runden die andere Nullstelle verfälschen. Das Produkt beider Nullstellen ist
  das Absolutglied, also teilt man dieses durch die erste:
row_says: Zeile {row} liefert ${equation}$.
one_solution: Eine Lösung ist ${vector}$.
make_unit: 'Division durch die Länge ergibt einen Einheitsvektor:'
