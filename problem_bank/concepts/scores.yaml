# Scores, and the data that are rebuilt from them.
mean-of-scores:
  practice: true
  question: On each component, the scores of the samples add up to zero.
  answer: true
  reason: A score is a weighted sum of centered features, and each centered feature adds up to zero.

covariance-of-scores:
  question: The scores on PC1 and those on PC2 have covariance zero, however strongly the features are correlated.
  answer: true
  reason: That covariance is the second eigenvalue times the dot product of the two components, which are perpendicular.

distances-on-all:
  question: If all components are kept, any two samples are as far apart in their scores as they are in their features.
  answer: true
  reason: Centering moves the cloud, and the components are perpendicular axes of unit length. Neither changes a distance.

distances-on-pc1:
  question: Projecting two samples onto PC1 never moves them further apart.
  answer: true
  reason: Their squared distance is a sum of one square for each component, and projecting keeps only the first of these.

one-more-component:
  question: Keeping one more component never increases the sum of squared reconstruction errors.
  answer: true
  reason: That sum is the divisor times the dropped eigenvalues, and none of them is negative.

second-pca:
  question: A second PCA, of the scores on all the components, finds the same eigenvalues as the first.
  answer: true
  reason: The covariance matrix of the scores is diagonal already, and holds those eigenvalues.

curved-cloud:
  question: If one of two features is a function of the other, then PC1 alone rebuilds the samples without error.
  answer: false
  reason: >-
    PCA finds only straight directions. In the example the samples lie on a parabola, and the second eigenvalue is not
    zero.
  examples:
    - {data: [[-3, 1], [0, -2], [3, 1]], show: [eigenvalues]}

zero-score:
  question: A sample whose score on PC1 is zero lies at the mean of the data.
  answer: false
  reason: It can lie far out along a later component, like the second sample in the example.
  examples:
    - {data: [[-3, 1], [0, -2], [3, 1]], show: [mean, scores]}

independent-scores:
  question: The scores on different components are statistically independent of each other.
  answer: false
  reason: >-
    They have covariance zero, which rules out only a linear trend. In the example the samples lie on a parabola, and the
    first score determines the second.
  examples:
    - {data: [[-3, 1], [0, -2], [3, 1]], show: [projected]}

above-the-mean:
  question: If the entries of PC1 are all positive, then a sample with a positive score is above the mean in every feature.
  answer: false
  reason: A high value in one feature can outweigh a low one in another, as it does for the first sample of the example.
  examples:
    - {data: [[8, -1], [4, 7], [-8, 1], [-4, -7]], show: [mean, pc1, scores]}

selecting-features:
  practice: true
  question: Keeping only PC1 amounts to keeping one of the original features and dropping the others.
  answer: false
  reason: A score is a weighted sum of the features. In the example both are needed to work it out.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [pc1]}

rebuilding-a-sample:
  question: Multiplying each component by a sample's score on it, and adding them all up, gives back the original sample.
  answer: false
  reason: It gives the centered sample. The mean must be added back.
  examples:
    - {data: [[1, 5], [2, 5], [3, 5]], show: [mean, pc1, projected]}

farthest-sample:
  question: The sample that lies farthest from the mean always has the largest score on PC1, ignoring signs.
  answer: false
  reason: A sample can be far from the mean along a later component, like the last one in the example.
  examples:
    - {data: [[-3, -1], [-3, -1], [3, -1], [3, -1], [0, 4]], show: [pc1, scores]}

score-of-a-new-sample:
  practice: true
  question: A new sample arrives after the PCA has been done. Its score on PC1 is the dot product of PC1 with what?
  options:
    centered: the sample, less the mean of the old samples
    raw: the sample, just as it was measured
    own: the sample, less the mean of its own entries
    scaled: the sample, scaled so that its length is 1
  answer: centered
  reason: Scores are measured from the mean of the data that the PCA was made from, so a new sample is centered as they were.
  examples:
    - {data: [[1, 5], [2, 5], [3, 5]], point: [6, 4], show: [mean, pc1, new_score]}

matrix-of-scores:
  question: The scores on all components form a new data set. What is its covariance matrix?
  options:
    eigenvalues: a diagonal matrix that holds the eigenvalues of the old one
    variances: a diagonal matrix that holds the variances of the features
    identity: the identity matrix, with ones on its diagonal
    same: the covariance matrix of the original features
  answer: eigenvalues
  reason: Each eigenvalue is the variance of the scores on its component, and different components have covariance zero.
  examples:
    - {data: [[3, 4], [5, 0], [-3, -4], [-5, 0]], divisor: n, show: [covariance, projected_covariance]}

what-is-lost:
  question: >-
    The samples are rebuilt from some leading components. The squared errors are added up and divided by the divisor of the
    covariance matrix. What is the result?
  options:
    dropped: the sum of the dropped eigenvalues
    kept: the sum of the eigenvalues that were kept
    squares: the sum of the dropped eigenvalues' squares
    share: the dropped eigenvalues' share of the total
  answer: dropped
  reason: >-
    A sample's squared error is the sum of its squared scores on the dropped components, whose variances are the dropped
    eigenvalues. The example keeps PC1, so the errors are the second column of the scores.
  examples:
    - {data: [[-3, 1], [0, -2], [3, 1]], show: [eigenvalues, projected]}
