# Sentences that the working of several steps uses.
three_entries: Here are three entries; the rest are found in the same way.
# {polynomial} is an equation. The formula for its roots follows.
quadratic_formula: So ${polynomial}$. By the quadratic formula,
smaller_root: >-
  With the minus sign, rounding would spoil the other root. The two roots multiply to the constant term, so
  divide that by the first:
# {row} is the number of a matrix's row, and {equation} is that row as an equation.
row_says: Row {row} says ${equation}$.
one_solution: One solution is ${vector}$.
make_unit: >-
  Dividing by its length makes it a unit vector:
