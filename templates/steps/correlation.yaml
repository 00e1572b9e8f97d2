title: Correlation matrix
question: Find the correlation matrix ${sym_correlation}$.
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
  as_correction: "{title}: the entry in row {row}, column {column}."
hint: Divide each covariance by the standard deviations of its two features.
solution:
  method: >-
    Divide each covariance by the two standard deviations. This removes the units and leaves ones on the
    diagonal: ${sym_correlation}$ is the covariance matrix of the standardized data.
