# The checks that end a solution. A formula follows each.
shares: >-
  The shares add up to one:
trace: >-
  The eigenvalues add up to the trace:
eigenvector: >-
  Multiplying by ${matrix}$ does not turn PC1. It only scales it, by ${sym_eigenvalue}_1$:
scores: >-
  The scores on PC1 have the variance ${sym_eigenvalue}_1$. Their mean is zero, so add up their squares and
  divide by ${divisor}$.
scores_undivided: >-
  The scores on PC1 have the variance ${sym_eigenvalue}_1$. Their mean is zero, so add up their squares.
common_denominator: Their common denominator, ${denominator}$, is squared too.
# {data} is the symbol of the centered or standardized data.
squares: >-
  The squares of all the entries of ${data}$ add up to the trace below, and so do the squares of its singular
  values:
error: >-
  The squared distance from each sample to its reconstruction, found directly, leads to the same error:
pythagoras: >-
  What is kept and what is lost are perpendicular, so the squared scores and the error add up to the squared distance
  from the mean:
