method: >-
  A standard deviation is the square root of a variance, and the variances are on the diagonal of
  ${sym_covariance}$.
