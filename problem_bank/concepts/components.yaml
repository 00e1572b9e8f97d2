# What a component is. docs/own-problems.md describes the entries. Any file in this folder joins the bank.
flipped-component:
  practice: true
  question: If a vector can serve as PC1, then so can its negative.
  answer: true
  reason: Reversing the direction negates every score, which leaves their variance as it was.

right-angles:
  question: Two eigenvectors of a covariance matrix that belong to different eigenvalues are always perpendicular.
  answer: true
  reason: >-
    The matrix is symmetric, so applying it to either vector gives the same dot product with the other. Their dot
    product times one eigenvalue thus equals their dot product times the other, and so it is zero.

widest-direction:
  question: There is no direction along which the projected samples have a larger variance than they have along PC1.
  answer: true
  reason: >-
    The variance along any unit vector is a weighted average of the eigenvalues, so it cannot exceed the largest,
    which is the variance along PC1.

squared-weights:
  question: The squares of the entries of PC2 add up to 1.
  answer: true
  reason: That sum is the squared length of the vector, and every component has length 1, whatever its eigenvalue.

pc2-in-a-plane:
  practice: true
  question: With two features, any unit vector that is perpendicular to PC1 can serve as PC2.
  answer: true
  reason: PC2 is perpendicular to PC1. A plane has only two such unit vectors, and each is the other's negative.

singular-vector:
  question: >-
    The centered data matrix has a sample in each row. A right singular vector for its largest singular value can serve as PC1.
  answer: true
  reason: >-
    The covariance matrix is a multiple of ${sym_centered}^{{sym_transpose}} {sym_centered}$, whose eigenvectors are the
    right singular vectors. Its eigenvalues are the squared singular values, so the order is the same.

inverse-of-components:
  question: The matrix whose columns are all the components has its own transpose as its inverse.
  answer: true
  reason: >-
    The entries of the transpose times the matrix are the dot products of the components. They are 1 on the diagonal and
    0 elsewhere.

narrowest-direction:
  question: The projected samples never have a smaller variance along another direction than they have along PC2.
  answer: false
  reason: The last component has the smallest variance. That is PC2 only with two features, or if the later eigenvalues equal it.
  examples:
    - {covariance: [[3, 0, 0], [0, 2, 0], [0, 0, 1]], show: [eigenvalues]}

pc2-in-space:
  practice: true
  question: With three features, any unit vector that is perpendicular to PC1 can serve as PC2.
  answer: false
  reason: >-
    Of those vectors, PC2 must be one with the largest variance. In the example the third axis is perpendicular to
    PC1, but the second has more variance.
  examples:
    - {covariance: [[3, 0, 0], [0, 2, 0], [0, 0, 1]], show: [eigenvalues, pc1, pc2]}

one-pc1:
  question: Apart from its sign, PC1 is always unique.
  answer: false
  reason: >-
    That holds only if the largest eigenvalue is not repeated. In the example every direction has the same variance,
    so any unit vector can serve as PC1.
  examples:
    - {covariance: [[2, 0], [0, 2]], show: [eigenvalues]}

widest-feature:
  question: If one feature has a larger variance than all the others, then PC1 points along that feature's axis.
  answer: false
  reason: When that feature is correlated with another, a mixture of the two has more variance than it has alone.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [eigenvalues, pc1]}

summed-weights:
  question: The entries of PC1 always add up to $1$ or to $-1$.
  answer: false
  reason: It is their squares that add up to 1. The entries are not shares.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [pc1]}

any-eigenvector:
  question: Any eigenvector of the covariance matrix can serve as PC1, once it has been scaled to length 1.
  answer: false
  reason: >-
    It must also belong to the largest eigenvalue. In the example PC2 is a unit eigenvector too, and has less variance.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [eigenvalues, pc2]}

regression-line:
  practice: true
  question: With two correlated features, PC1 is parallel to the least-squares regression line of the second on the first.
  answer: false
  reason: >-
    Regression makes the vertical distances small, and PCA the perpendicular ones. The slope of the regression line is
    the covariance over the first variance. In the example that is $2/5$, while PC1 has the slope $1/2$.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [pc1]}

aim-of-pc1:
  question: The samples are projected onto a direction. What does choosing PC1 as that direction achieve?
  options:
    widest: their variance is as large as possible
    narrowest: their variance is as small as it can be
    range: their range is as wide as possible
    mean: their uncentered mean is as large as possible
  answer: widest
  reason: >-
    PCA maximizes variance. In the example the range is wider along a diagonal of the rectangle than along PC1, and the
    mean lies in another direction again.
  examples:
    - {data: [[0, 4], [0, 6], [4, 4], [4, 6]], show: [mean, eigenvalues, pc1]}

closest-line:
  practice: true
  question: >-
    Two features are plotted against each other. Of all lines through the mean, the one along PC1 has the smallest sum
    of what?
  options:
    perpendicular: the squared perpendicular distances from the samples to the line
    vertical: the squared vertical distances from the samples to the line
    horizontal: the squared horizontal distances from the samples to the line
    unsquared: the perpendicular distances from the samples to the line, unsquared
  answer: perpendicular
  reason: >-
    By Pythagoras, a sample's squared score and its squared distance from the line add up to its squared distance from
    the mean. Making the one sum large therefore makes the other small. Vertical and horizontal distances give the two
    regression lines. In the example, the first axis has a smaller sum of unsquared distances than PC1.
  examples:
    - {data: [[3, 4], [5, 0], [-3, -4], [-5, 0]], show: [covariance, pc1]}

falling-cloud:
  question: A data set has two features, and their covariance is negative. What follows for the two entries of PC1?
  options:
    opposite: they have opposite signs
    negative: they are both negative
    equal: they are of equal size
    zero: one of them is zero
  answer: opposite
  reason: >-
    One feature tends to fall as the other rises, so the cloud is longest along a falling line. Which entry is the
    negative one is a free choice, and their sizes depend on the variances.
  examples:
    - {covariance: [[5, -2], [-2, 2]], show: [pc1]}
