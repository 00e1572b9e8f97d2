hint: Singular values are the square roots of the eigenvalues of XᵀX, for the centered X.
