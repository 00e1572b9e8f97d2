title: Standard deviations
question:
  unscaled: Find the standard deviation of each feature.
  standardized: Find the standard deviation of each feature of the raw data.
quiz:
  label: "{feature}:"
  type_only: Type only the value for {feature}.
  as_correction: "{title}: the value for {feature}."
hint: A standard deviation is the square root of a variance on the diagonal of the covariance matrix.
solution:
  method: >-
    A standard deviation is the square root of a variance, and the variances are on the diagonal of
    ${sym_covariance}$.
