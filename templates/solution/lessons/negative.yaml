meaning: A negative covariance means that one feature tends to fall as another rises.
opposite_signs: >-
  PC1 follows that trend, so it has entries of opposite signs: it measures a contrast between features, and
  holds ${share}$ of the variance. Reversing the whole vector gives the same line, but changing the sign of
  just one entry gives a wrong one.
same_sign: Here the rest of the matrix outweighs it, so no two entries of PC1 have opposite signs.
never_negative: The eigenvalues are variances, and are never negative.
