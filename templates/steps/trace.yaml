title: Total variance
question: Find the total variance, the trace of ${matrix}$.
quiz:
  as_correction: "{title}: that number."
hint: The trace is the sum of the diagonal, which is also the sum of the eigenvalues.
solution:
  from_eigenvalues: Each eigenvalue is the variance along one component, so the total variance is their sum.
  from_diagonal: >-
    The trace is the sum of the diagonal: the variances of all the features. The eigenvalues must share out
    exactly this much.
