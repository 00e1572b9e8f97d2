flipped-component:
  question: If a vector is a first principal component, then so is its negative.
  answer: true
  reason: Reversing the direction negates every score, which leaves their variance as it was.

eigenvalue-sum:
  question: What do the eigenvalues of a covariance matrix always add up to?
  options:
    variances: the sum of the features' variances
    count: the number of features in the data
    entries: the sum of all the matrix's entries
    determinant: the determinant of the matrix
  answer: variances
  reason: The eigenvalues add up to the trace, and the diagonal holds the variances.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [eigenvalues, determinant]}
