title: Covariance matrix
question:
  unscaled: Find the covariance matrix ${sym_covariance}$.
  standardized: Find the covariance matrix ${sym_covariance}$ of the raw data.
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
  as_correction: "{title}: the entry in row {row}, column {column}."
hint: Multiply two centered columns entry by entry, add up, and divide by the divisor.
