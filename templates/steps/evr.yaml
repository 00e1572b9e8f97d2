hint: Divide each eigenvalue by the sum of all the eigenvalues.
