# What the eigenvalues say.
sign-of-eigenvalues:
  practice: true
  question: A covariance matrix never has a negative eigenvalue.
  answer: true
  reason: Each eigenvalue is the variance of the scores on its component, and a variance cannot be negative.

first-against-features:
  question: No single feature has a variance that exceeds the largest eigenvalue of the covariance matrix.
  answer: true
  reason: A feature's variance is the variance along its axis, and no direction has more than PC1.

product-of-eigenvalues:
  question: The product of all the eigenvalues is the determinant of the covariance matrix.
  answer: true
  reason: >-
    In the coordinates of the components the matrix is diagonal, with the eigenvalues on its diagonal, and a change of
    coordinates keeps the determinant.

zero-and-combination:
  question: If an eigenvalue is zero, then all samples have the same score on its component.
  answer: true
  reason: The eigenvalue is the variance of those scores, and numbers with variance zero are all equal.

few-samples:
  question: With ${sym_rows}$ samples, at most ${sym_rows} - 1$ eigenvalues are above zero, however many features there are.
  answer: true
  reason: The centered samples add up to zero, so they span at most ${sym_rows} - 1$ dimensions.

positive-eigenvalues:
  question: If every feature varies, then all the eigenvalues are above zero.
  answer: false
  reason: An eigenvalue is zero when the samples lie on a line in the plane, even if both features vary along it.
  examples:
    - {data: [[1, 2], [2, 4], [3, 6]], show: [covariance, eigenvalues]}

diagonal-entries:
  question: The eigenvalues are the variances of the features, sorted from the largest to the smallest.
  answer: false
  reason: They are the variances of the scores. The two lists have the same sum, but differ if features are correlated.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [eigenvalues]}

negative-entry:
  practice: true
  question: If a covariance matrix has a negative entry, then it has a negative eigenvalue.
  answer: false
  reason: A negative covariance tilts the components. The eigenvalues are variances, and so are never negative.
  examples:
    - {covariance: [[5, -2], [-2, 2]], show: [eigenvalues]}

equal-variances:
  question: If all the features have the same variance, then all the eigenvalues are equal too.
  answer: false
  reason: Correlation stretches the cloud in some directions and flattens it in others, even so.
  examples:
    - {covariance: [[3, 2], [2, 3]], show: [eigenvalues]}

spread-of-scores:
  practice: true
  question: The standard deviation of the scores on a component is that component's eigenvalue.
  answer: false
  reason: The eigenvalue is their variance, so their standard deviation is its square root.
  examples:
    - {data: [[-3, 0], [0, 0], [3, 0]], show: [eigenvalues, scores]}

eigenvalue-sum:
  question: What do the eigenvalues of a covariance matrix add up to?
  options:
    variances: the sum of the features' variances
    count: the number of features in the data
    entries: the sum of all the entries of the matrix
    determinant: the determinant of the matrix
  answer: variances
  reason: >-
    The eigenvalues add up to the trace, and the diagonal holds the variances. The components share out the total
    variance anew, without adding any.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [eigenvalues, determinant]}

from-singular-values:
  practice: true
  question: >-
    The centered data matrix of ${sym_rows}$ samples has the largest singular value ${sym_singular_value}$. What is the
    largest eigenvalue of the covariance matrix, with the divisor ${sym_rows} - 1$?
  options:
    squared-divided: ${sym_singular_value}^2 / ({sym_rows} - 1)$
    divided: ${sym_singular_value} / ({sym_rows} - 1)$
    squared: ${sym_singular_value}^2$
    all-squared: ${sym_singular_value}^2 / ({sym_rows} - 1)^2$
  answer: squared-divided
  reason: The square of the singular value is the sum of the squared scores. Dividing it by the divisor gives their variance.
  examples:
    - {data: [[-3, 0], [0, 0], [3, 0]], show: [singular_values, eigenvalues]}

samples-on-a-line:
  question: Samples with three features all lie on one straight line. How many of the three eigenvalues are zero?
  options:
    two: exactly two of them
    one: exactly one of them
    none: none of them
    three: all three of them
  answer: two
  reason: The samples vary along the line, and in neither of the two directions that are perpendicular to it.
  examples:
    - {data: [[0, 0, 1], [1, 2, 3], [2, 4, 5]], show: [eigenvalues]}
