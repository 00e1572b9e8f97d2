title: Correlations with PC1
question: Find the correlation of the PC1 scores with each feature.
quiz:
  label: "{feature}:"
  type_only: Type only the absolute value of the value for {feature}.
hint: Multiply each weight of the unit PC1 by √λ, and divide by that feature's deviation.
solution:
  covariances: >-
    The scores have the variance ${sym_eigenvalue}_1$, and their covariance with a feature is
    ${sym_eigenvalue}_1$ times its weight in the unit PC1.
  # {root} is the square root of the largest eigenvalue.
  method: So each correlation is the weight times ${root}$, divided by the feature's standard deviation.
  method_standardized: >-
    So each correlation is the weight times ${root}$, divided by the feature's standard deviation, which
    standardizing has made 1.
  either_sign: With the opposite PC1 they all change sign.
