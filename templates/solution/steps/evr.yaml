method: >-
  A component's share is its eigenvalue divided by the total variance. That is the sum of all the eigenvalues,
  here ${total}$.
explains: So PC1 explains ${percent}$ of the variance.
explains_about: So PC1 explains about ${percent}$ of the variance.
