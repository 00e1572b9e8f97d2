title: Covariance matrix
question:
  unscaled: Find the covariance matrix ${sym_covariance}$.
  standardized: Find the covariance matrix ${sym_covariance}$ of the raw data.
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
  as_correction: "{title}: the entry in row {row}, column {column}."
hint: Each entry is the sum of the products of two centered columns, divided by the divisor.
solution:
  given: This matrix is given.
  # {formula} defines the covariance matrix. {divisor} is n or n - 1, and {number} is its value.
  method: >-
    Each entry of ${formula}$ is a sum of products of two centered columns, divided by ${divisor} = {number}$.
  method_undivided: Each entry of ${formula}$ is a sum of products of two centered columns.
  symmetric: The diagonal holds the variances, and the matrix is symmetric.
