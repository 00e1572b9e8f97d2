title: Mean
question:
  unscaled: Find the mean ${sym_mean}$.
  standardized: Find the mean ${sym_mean}$ of the raw data.
quiz:
  label: "{feature}:"
  type_only: Type only the value for {feature}.
  as_correction: "{title}: the value for {feature}."
hint: Add up each column, and divide by the number of rows.
mistakes:
  wrong-divisor: A mean is the column's sum over the number of rows, whatever the divisor of C is.
solution:
  method: PCA measures spread about the mean. Add up each column and divide by ${sym_rows} = {rows}$.
