# {product} is a product of three matrices.
method: >-
  There is no need to add up products again. The covariance matrix of ${sym_projected}$ is ${product}$, and
  because the columns of ${sym_components}$ are perpendicular unit eigenvectors, this is the diagonal matrix
  of the eigenvalues. The zeros say that the components are uncorrelated.
