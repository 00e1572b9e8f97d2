title: Centered data
question:
  unscaled: Find the centered data matrix ${sym_centered}$.
  standardized: Find the centered data matrix ${sym_centered}$ (not yet standardized).
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
  as_correction: "{title}: the entry in row {row}, column {column}."
hint: Subtract each column's mean from that column. Each centered column sums to zero.
solution:
  subtract: >-
    Subtract the mean from every row. This moves the cloud to the origin without changing its shape, so each
    column now adds up to zero.
  already_centered: Each column already adds up to zero, so there is nothing to subtract.
