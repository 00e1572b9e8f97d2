hint: A standard deviation is the square root of a variance on the diagonal of the covariance matrix.
