lesson: >-
  One early slip spoils everything after it, even when the later arithmetic is perfect. So check working from
  the top, against the givens. Quick tests help: centered columns add up to zero, a covariance has the sign of
  the trend, the eigenvalues add up to the trace and multiply to the determinant, a matrix only scales its
  eigenvector, and the variance of the scores is the eigenvalue.
