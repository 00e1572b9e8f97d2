method: >-
  A claimed eigenvector can be tested without solving anything. Multiply each row of ${matrix}$ by
  ${sym_candidate}$.
