# What a change to the data does.
shifted-data:
  practice: true
  question: Adding 100 to every value of one feature changes none of the eigenvalues.
  answer: true
  reason: The feature's mean rises by 100 too, so the centered data and the covariance matrix stay as they were.

all-tripled:
  question: Multiplying every feature by 3 leaves each component's share of the variance as it was.
  answer: true
  reason: Every eigenvalue is multiplied by 9, and so is their sum.

rotated-eigenvalues:
  question: Rotating the whole cloud of samples about the origin never changes the eigenvalues.
  answer: true
  reason: The components turn with the cloud, and the spread along each of them stays as it was.

divisor-and-components:
  practice: true
  question: >-
    A vector that can serve as PC1 with the divisor ${sym_rows} - 1$ can also serve as PC1 with the divisor ${sym_rows}$.
  answer: true
  reason: The covariance matrix is only multiplied by a positive number. That keeps its eigenvectors and their order.

further-feature:
  question: Recording one more feature for the same samples never lowers the largest eigenvalue.
  answer: true
  reason: >-
    The old PC1, with the weight 0 for the new feature, still has the variance that it had. The new PC1 has at least
    as much.

copied-and-zero:
  question: If one feature is an exact copy of another, then an eigenvalue is zero.
  answer: true
  reason: The difference of the two features is the same for every sample, so there is no variance in that direction.

one-doubled:
  question: Doubling every value of one feature leaves the direction of PC1 as it was.
  answer: false
  reason: >-
    It stretches the cloud along one axis, which turns PC1 towards that axis. In the second example the first feature has
    been doubled.
  examples:
    - {covariance: [[1, 2], [2, 4]], show: [pc1]}
    - {covariance: [[4, 4], [4, 4]], show: [pc1]}

all-doubled:
  question: Doubling every value in the data doubles every eigenvalue.
  answer: false
  reason: Eigenvalues are variances, so they grow by the square of the factor. In the second example the data are doubled.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [eigenvalues]}
    - {covariance: [[20, 8], [8, 8]], show: [eigenvalues]}

divisor-and-eigenvalues:
  practice: true
  question: The eigenvalues are the same with the divisor ${sym_rows}$ as they are with the divisor ${sym_rows} - 1$.
  answer: false
  reason: They are multiplied by $({sym_rows} - 1)/{sym_rows}$. It is the components and the shares that stay the same.
  examples:
    - {data: [[-3, 1], [0, -2], [3, 1]], show: [eigenvalues]}
    - {data: [[-3, 1], [0, -2], [3, 1]], divisor: n, show: [eigenvalues]}

one-outlier:
  question: If a data set has five or more samples, then one further sample cannot turn PC1 by more than 45 degrees.
  answer: false
  reason: >-
    Variance counts squared distances, so one sample that is far enough away decides PC1, however many others there
    are. In the second example it has turned PC1 by a right angle.
  examples:
    - {data: [[-2, 0], [-1, 0], [0, 0], [1, 0], [2, 0]], show: [pc1]}
    - {data: [[-2, 0], [-1, 0], [0, 0], [1, 0], [2, 0], [0, 6]], show: [pc1]}

copied-and-largest:
  question: An exact copy of a feature holds no new information, so adding it leaves the largest eigenvalue as it was.
  answer: false
  reason: The copy makes that feature's variance count twice. In the second example the third feature copies the first.
  examples:
    - {covariance: [[3, 0], [0, 1]], show: [eigenvalues]}
    - {covariance: [[3, 0, 3], [0, 1, 0], [3, 0, 3]], show: [eigenvalues]}

without-centering:
  practice: true
  question: >-
    Centering can be skipped: for the raw data matrix ${sym_data}$, the leading eigenvector of
    ${sym_data}^{{sym_transpose}} {sym_data}$ is PC1 too.
  answer: false
  reason: >-
    Without centering, the distance of the cloud from the origin counts as spread. In the example that eigenvector is
    $(0, 1)$, which points at the mean.
  examples:
    - {data: [[-1, 5], [0, 5], [1, 5]], show: [mean, pc1]}

negated-feature:
  question: There are two features, and every value of the first changes its sign. How do you get a new PC1 from the old one?
  options:
    first: negate its first entry
    same: leave it as it is
    swap: swap its two entries
    turn: turn it by a right angle
  answer: first
  reason: The cloud is mirrored in the second axis, and PC1 is mirrored with it. The second example is the first, mirrored.
  examples:
    - {covariance: [[5, 2], [2, 2]], show: [pc1]}
    - {covariance: [[5, -2], [-2, 2]], show: [pc1]}

listed-twice:
  practice: true
  question: The divisor is the number of samples. What happens to the eigenvalues if every sample is listed twice?
  options:
    same: they stay the same
    double: they are all doubled
    half: they are all halved
    fourfold: they are multiplied by 4
  answer: same
  reason: The mean stays, every sum of products is doubled, and so is the divisor.
  examples:
    - {data: [[-2, 0], [2, 0]], divisor: n, show: [eigenvalues]}
    - {data: [[-2, 0], [2, 0], [-2, 0], [2, 0]], divisor: n, show: [eigenvalues]}

constant-feature:
  question: A further feature has the value 5 for every sample. Which eigenvalue does it add to the others?
  options:
    zero: $0$
    one: $1$
    value: $5$
    square: $25$
  answer: zero
  reason: Centering turns it into a column of zeros, so it has no variance and no covariance with any other feature.
  examples:
    - {data: [[-3, 1], [0, -2], [3, 1]], show: [eigenvalues]}
    - {data: [[-3, 1, 5], [0, -2, 5], [3, 1, 5]], show: [eigenvalues]}
