# All three are equations. {relation} gives an eigenvalue from a singular value.
lesson: >-
  PCA and the singular value decomposition are one calculation. If ${decomposition}$, then ${product}$. So the
  right singular vectors, the columns of ${sym_components}$, are the principal components, and ${relation}$.
  Shares of the variance come from the squares of the singular values, never from the values themselves.
