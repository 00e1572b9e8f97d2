title: Standardized data
question: Find the standardized data matrix ${sym_standardized}$, the table of z-scores.
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
hint: Divide each centered column by its standard deviation. Each column then sums to zero.
mistakes:
  not-standardized: These are only centered. Divide each column by its standard deviation too.
solution:
  method: Divide each centered column by its standard deviation, so that every feature has variance 1.
