given: This matrix is given.
# {formula} defines the covariance matrix. {divisor} is n or n - 1, and {number} is its value.
method: >-
  Each entry of ${formula}$ is a sum of products of two centered columns, divided by ${divisor} = {number}$.
method_undivided: Each entry of ${formula}$ is a sum of products of two centered columns.
symmetric: The diagonal holds the variances, and the matrix is symmetric.
