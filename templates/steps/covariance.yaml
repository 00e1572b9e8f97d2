title: Covariance matrix
question:
  unscaled: Find the covariance matrix ${sym_covariance}$.
  standardized: Find the covariance matrix ${sym_covariance}$ of the raw data.
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
  as_correction: "{title}: the entry in row {row}, column {column}."
hint: >-
  Multiply two centered columns entry by entry, add up, and divide by the divisor. If a matrix is given with a change
  to its data, work out what the change does to each entry.
solution:
  given: This matrix is given.
  # {formula} defines the covariance matrix. {divisor} is n or n - 1, and {number} is its value.
  method: >-
    Each entry of ${formula}$ is a sum of products of two centered columns, divided by ${divisor} = {number}$.
  method_undivided: Each entry of ${formula}$ is a sum of products of two centered columns.
  symmetric: The diagonal holds the variances, and the matrix is symmetric.
