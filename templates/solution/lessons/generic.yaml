from_data: >-
  This is the whole recipe: center, form the covariance matrix, and find its eigenvalues and eigenvectors.
from_covariance: The covariance matrix is all that PCA needs.
lesson: >-
  PC1 is the direction in which the data spread most, and its eigenvalue is the variance in that direction.
  Describing each sample by its score on PC1 alone keeps ${share}$ of the variance.
