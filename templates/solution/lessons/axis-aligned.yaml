lesson: >-
  When the features are uncorrelated, the covariance matrix is already diagonal and PCA has nothing to rotate.
  The components are the original axes, sorted by variance. PC1 is the feature that varies most, whether or
  not it is listed first.
