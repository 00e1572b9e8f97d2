# What is impossible in a problem's givens.
threshold: The threshold is {threshold}, but a share is above 0 and at most 1 (100%).
negative_given: The eigenvalue {value} is negative, but an eigenvalue is a variance.
all_zero: Every eigenvalue is zero, so there is no variance to explain.
one_sample: The data have one sample, and one point has no spread.
nothing_varies: Nothing varies, so there is no variance to explain.
negative_variance: The variance of feature {feature} is {value}, but none can be negative.
constant: "Feature {feature} is constant, so it cannot be standardized: its deviation is zero."
negative_eigenvalue: >-
  The covariance matrix has the negative eigenvalue {value}, so no data can have it: a covariance is too large for
  its variances.
not_square: The covariance matrix is {rows} × {columns}, but it must be square.
not_symmetric: >-
  The covariance matrix is not symmetric: row {row}, column {column} is {value}, but row {column}, column {row} is
  {mirror}.
