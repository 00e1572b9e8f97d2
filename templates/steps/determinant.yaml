hint: Work out the determinant again. It equals the product of the eigenvalues.
