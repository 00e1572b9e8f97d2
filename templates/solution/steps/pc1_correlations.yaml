covariances: >-
  The scores have the variance ${sym_eigenvalue}_1$, and their covariance with a feature is
  ${sym_eigenvalue}_1$ times its weight in the unit PC1.
# {root} is the square root of the largest eigenvalue.
method: So each correlation is the weight times ${root}$, divided by the feature's standard deviation.
method_standardized: >-
  So each correlation is the weight times ${root}$, divided by the feature's standard deviation, which
  standardizing has made 1.
either_sign: With the opposite PC1 they all change sign.
