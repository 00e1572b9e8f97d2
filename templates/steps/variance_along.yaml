title: Variance along a direction
question:
  unscaled: Find the variance of the data along the direction of ${direction}$.
  standardized: Find the variance of the standardized data along the direction of ${direction}$.
hint: Scale the direction to length 1, multiply it by the matrix, and take the dot product with it again.
mistakes:
  not-normalized: The direction must have length 1. It enters twice, so divide by its squared length.
solution:
  method: >-
    The variance along a unit vector ${sym_candidate}$ is its dot product with ${matrix} {sym_candidate}$. It is easiest
    to use ${sym_direction}$ as it is, and to divide by its squared length last.
