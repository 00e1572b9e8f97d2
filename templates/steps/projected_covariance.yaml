title: Covariance of the projected data
question: Find the covariance matrix of the projected data ${sym_projected}$ (the scores on all the components).
quiz:
  heading: PC{number}
  type_only: Type only the entry in row {row}, column {column}.
hint: Components are uncorrelated, and each one's variance is its eigenvalue.
solution:
  # {product} is a product of three matrices.
  method: >-
    There is no need to add up products again. The covariance matrix of ${sym_projected}$ is ${product}$, and
    because the columns of ${sym_components}$ are perpendicular unit eigenvectors, this is the diagonal matrix
    of the eigenvalues. The zeros say that the components are uncorrelated.
