title: Total variance
question: Find the total variance, the trace of ${matrix}$.
quiz:
  as_correction: "{title}: that number."
hint: The trace is the sum of the diagonal, which is also the sum of the eigenvalues.
