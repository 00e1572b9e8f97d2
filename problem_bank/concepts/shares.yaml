# Shares of the variance, and how many components to keep.
second-against-first:
  practice: true
  question: PC2 never explains more of the variance than PC1.
  answer: true
  reason: Components are numbered by their eigenvalues, from the largest down. The two may be equal.

least-share:
  question: With ${sym_features}$ features, PC1 explains at least the share $1/{sym_features}$ of the total variance.
  answer: true
  reason: There are ${sym_features}$ shares, which add up to 1, and the largest cannot be below their average.

all-components:
  practice: true
  question: All the components together explain the whole variance, even if the features are correlated.
  answer: true
  reason: The eigenvalues add up to the trace of the covariance matrix, which is the total variance of the features.

kaiser-keeps-some:
  question: >-
    Unless all the eigenvalues are equal, keeping those above their mean (Kaiser's rule) keeps at least one component.
  answer: true
  reason: The largest of some numbers is above their mean, unless they are all equal.

strictly-more:
  question: PC1 always explains strictly more of the variance than PC2.
  answer: false
  reason: It explains at least as much. The two shares are equal when the largest eigenvalue is repeated.
  examples:
    - {covariance: [[2, 0], [0, 2]], show: [evr]}

half-the-variance:
  question: PC1 never explains less than half of the total variance.
  answer: false
  reason: That is certain with two features. With more, the variance can be spread over many directions.
  examples:
    - {covariance: [[4, 0, 0], [0, 3, 0], [0, 0, 3]], show: [evr]}

separating-classes:
  practice: true
  question: >-
    If a threshold on the scores of some component separates two classes of samples, then so does one on those of PC1.
  answer: false
  reason: >-
    PCA never sees the classes, and the direction of most variance need not tell them apart. In the example, let the
    first two samples be one class. PC2 separates them from the others, while both classes have the same scores on PC1.
  examples:
    - {data: [[-3, 1], [3, 1], [-3, -1], [3, -1]], show: [projected]}

share-and-correlation:
  question: If PC1 explains more than 90% of the variance, then some of the features are correlated.
  answer: false
  reason: One feature with a far larger variance than the others is enough.
  examples:
    - {covariance: [[19, 0], [0, 1]], show: [evr]}

share-of-pc1:
  question: Which is the share of the total variance that PC1 explains?
  options:
    sum: the largest eigenvalue, over the sum of all the eigenvalues
    others: the largest eigenvalue, over the sum of the other eigenvalues
    squares: the square of the largest eigenvalue, over the sum of all their squares
    singular: the largest singular value of the centered data, over the sum of them all
  answer: sum
  reason: >-
    The eigenvalues are variances already, and all of them together make up the total. Singular values must be squared
    first.
  examples:
    - {data: [[-2, -1], [-2, 1], [2, -1], [2, 1]], show: [singular_values, eigenvalues, evr]}

reaching-a-threshold:
  practice: true
  question: You want at least 90% of the variance, from as few components as possible. Which do you keep?
  options:
    reach: the leading ones, up to the first at which the cumulative share is 90% or more
    below: the leading ones, for as long as the cumulative share stays below 90%
    own: all those whose own share is at least 10%
    count: the leading 90% of the components, rounded up
  answer: reach
  reason: The cumulative share is what the kept components explain, so it must reach the threshold.
  examples:
    - {eigenvalues: [60, 25, 8, 7], threshold: 0.9, show: [cumulative, k]}

round-cloud:
  question: Three features are uncorrelated and have the same variance. How much of the total variance does PC1 explain?
  options:
    third: a third of it
    half: exactly half of it
    all: the whole of it
    none: none of it at all
  answer: third
  reason: Every direction has the same variance, so the three components share it equally. PCA has nothing to compress.
  examples:
    - {covariance: [[2, 0, 0], [0, 2, 0], [0, 0, 2]], show: [evr]}
