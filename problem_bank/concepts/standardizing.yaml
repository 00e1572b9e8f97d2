# Covariance against correlation.
matrix-of-z-scores:
  practice: true
  question: >-
    With one divisor throughout, the covariance matrix of the standardized features is the correlation matrix of the
    original ones.
  answer: true
  reason: Standardizing divides each covariance by the two standard deviations, which is how a correlation is defined.

correlation-trace:
  question: The eigenvalues of a correlation matrix add up to the number of features.
  answer: true
  reason: They add up to the trace, and every entry on the diagonal is 1.

units-and-correlation:
  question: Measuring one feature in centimeters instead of meters changes no eigenvalue of the correlation matrix.
  answer: true
  reason: The feature and its standard deviation grow by the same factor, so its standardized values stay as they were.

standardized-pair:
  question: If two features are positively correlated, then PC1 of their correlation matrix weights them equally.
  answer: true
  reason: Both rows of the matrix have the same sum, so $(1, 1)$ is an eigenvector. Its eigenvalue is the one above 1.

alike-already:
  question: If all the features have the same variance, then standardizing leaves PC1's share of the variance as it was.
  answer: true
  reason: The correlation matrix is then the covariance matrix divided by that variance, so all eigenvalues are scaled alike.

standardized-pc1:
  question: A data set's covariance matrix and its correlation matrix give the same PC1, apart from its sign.
  answer: false
  reason: The covariance matrix favors the features with large variances. Standardizing takes that advantage away.
  examples:
    - {covariance: [[9, 2], [2, 6]], show: [pc1]}
    - {covariance: [[9, 2], [2, 6]], standardize: true, show: [pc1]}

standardized-and-uncorrelated:
  practice: true
  question: Standardizing the features makes them uncorrelated.
  answer: false
  reason: It makes every variance 1, and leaves every correlation as it was.
  examples:
    - {covariance: [[4, 3], [3, 9]], standardize: true, show: [correlation]}

standardized-weights:
  question: Once the features are standardized, the entries of PC1 all have the same size.
  answer: false
  reason: The features then have equal variances, but their weights still depend on how they are correlated.
  examples:
    - {covariance: [[2, 1, 0], [1, 2, 0], [0, 0, 5]], standardize: true, show: [correlation, pc1]}

standardized-share:
  question: Standardizing the features never raises PC1's share of the variance.
  answer: false
  reason: >-
    It can go either way. In the example, an unrelated feature with a large variance outweighs a correlated pair, until
    the features are standardized.
  examples:
    - {covariance: [[5, 4, 0], [4, 5, 0], [0, 0, 10]], show: [evr]}
    - {covariance: [[5, 4, 0], [4, 5, 0], [0, 0, 10]], standardize: true, show: [evr]}

unrelated-units:
  question: >-
    The features all vary, and are measured in unrelated units. Which preparation makes PC1's share of the variance
    independent of the units that were chosen?
  options:
    standardize: dividing each feature by its own standard deviation
    center: subtracting from each feature its own mean
    variance: dividing each feature by its own variance
    common: dividing all features by the largest standard deviation
  answer: standardize
  reason: >-
    A standard deviation has the unit of its feature, so the unit cancels. A variance has the square of it, and centering
    or a common divisor changes no share. The second example is the first with the first feature multiplied by 2: the
    shares differ, and the correlation matrix does not.
  examples:
    - {covariance: [[1, 1], [1, 4]], show: [evr, correlation]}
    - {covariance: [[4, 2], [2, 4]], show: [evr, correlation]}

eigenvalues-of-a-pair:
  practice: true
  question: Two features have the correlation $r$. What are the eigenvalues of their correlation matrix?
  options:
    plus-minus: $1 + r$ and $1 - r$
    squared: $1 + r^2$ and $1 - r^2$
    entries: $1$ and $r$
    shares: $r^2$ and $1 - r^2$
  answer: plus-minus
  reason: The matrix multiplies $(1, 1)$ by $1 + r$, and $(1, -1)$ by $1 - r$.
  examples:
    - {covariance: [[4, 3], [3, 9]], standardize: true, show: [correlation, eigenvalues]}

ever-smaller-unit:
  question: >-
    There are two features, which both vary. The first is multiplied by larger and larger numbers, and the data are not
    standardized. Which direction does PC1 approach?
  options:
    first: the axis of the first feature
    second: the axis of the second feature
    diagonal: a diagonal between the axes
    same: the direction that it had at first
  answer: first
  reason: >-
    The first variance grows with the square of the factor, until it is nearly the whole total. That is why features in
    unrelated units are standardized. In the second example the factor is 100.
  examples:
    - {covariance: [[2, 2], [2, 5]], show: [pc1]}
    - {covariance: [[20000, 200], [200, 5]], show: [pc1]}
