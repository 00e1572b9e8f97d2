hint: The trace is the sum of the diagonal, which is also the sum of the eigenvalues.
