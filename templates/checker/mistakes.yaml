# Each known mistake. `cause` completes "Likely cause: …" in an audit, `hint` is for the student and never states
# a value, and `reteach` is for the class report. A step's own file may word a hint anew, under `mistakes`.
# `label` heads its row in a marking scheme, where the cause would be too long.
zero-vector:
  cause: the zero vector was taken for an eigenvector
  hint: >-
    The zero vector satisfies Cu = λu for every λ, but it has no direction, so it is no eigenvector. Fix one
    entry at a non-zero value and solve for the rest.
  reteach: >-
    (C − λI)u = 0 has a whole line of solutions: show how to choose a non-zero one.
wrong-divisor:
  label: wrong divisor
  cause: the wrong divisor was used
  hint: This is what another divisor gives. Check which one the problem states, and that you divided by it once.
  reteach: When to divide by n − 1 and when by n, and that the divisor scales eigenvalues but not components.
factor-not-squared:
  cause: a feature's factor was not squared
  hint: A variance is a mean of squares, so a factor on a feature enters its variance twice.
  reteach: Scaling a feature by k multiplies its variance by k², and its covariances with the others by k.
change-misread:
  cause: the change was misread
  hint: >-
    This fits another change. Check which feature is changed, or which way the cloud is turned.
  reteach: Write each new feature in terms of the old ones before touching the matrix.
wrong-component:
  label: other eigenvalue
  cause: it belongs to another component
  hint: >-
    This belongs to another eigenvalue. Components are numbered from the largest eigenvalue down: check which
    λ you used.
  reteach: Sort the eigenvalues first, and keep each eigenvector with its own eigenvalue.
not-orthogonal:
  cause: tied components were not chosen at right angles
  hint: >-
    This is an eigenvector, but components must also be perpendicular: its dot product with each of your
    earlier components must be zero.
  reteach: Under a tie the components are free to turn, but must still be chosen at right angles.
not-normalized:
  label: not length 1
  cause: the component was not scaled to length 1
  hint: The direction is used without being scaled to length 1. Divide the vector by its length first.
  reteach: A dot product measures distance along a direction only when the vector has length 1.
not-centered:
  label: not centered
  cause: the data were not centered
  hint: This is what the raw data give. Subtract each column's mean first.
  reteach: >-
    PCA describes spread around the mean: show what goes wrong when the data are not centered.
not-standardized:
  label: other scaling
  cause: raw and standardized data were mixed up
  hint: >-
    Raw and standardized data are mixed up here. Check whether this step is about the covariance matrix or the
    correlation matrix.
  reteach: >-
    Covariance against correlation: which one a question asks for, and why the answers differ.
sign-slip:
  label: sign lost
  cause: a sign was lost
  hint: One sign is wrong, and the sizes are right. Follow each minus sign through this step.
  reteach: >-
    Quick checks for signs: the trend of the points, centered columns that sum to zero, and Cu = λu.
transposed-data:
  label: rows for columns
  cause: rows and columns were swapped
  hint: >-
    Rows and columns are swapped. Rows are samples: means run down the columns, and the covariance matrix is
    XᵀX over the divisor, with one row and column for each feature.
  reteach: Rows are samples and columns are features, so C has one row and one column for each feature.
sigma-for-lambda:
  label: σ and λ mixed
  cause: eigenvalues were confused with singular values or standard deviations
  hint: >-
    Eigenvalues are mixed up with singular values or standard deviations. An eigenvalue is a variance: a squared
    standard deviation, or σ² over the divisor.
    Shares are taken of the eigenvalues.
  reteach: λ is a variance, √λ a standard deviation, and σ² = λ times the divisor.
wrong-roots:
  label: wrong roots
  cause: the characteristic polynomial was solved wrongly
  hint: >-
    These add up to the trace, but their product is not the determinant. Check the constant term of the
    characteristic polynomial, then its roots.
  reteach: >-
    Check eigenvalues twice: their sum is the trace and their product is the determinant.
wrong-total:
  label: wrong total
  cause: the share was taken of the wrong total
  hint: >-
    A share is one eigenvalue over the sum of all of them, and a cumulative share adds those up. Check what
    you divided by, and which of the two is asked.
  reteach: Total variance is the trace, the sum of all eigenvalues; single against cumulative shares.
k-off-by-one:
  label: off by one
  cause: the count stopped at the wrong component
  hint: >-
    Compare each cumulative share with the threshold, and stop at the first that is at least as large. A share
    equal to the threshold meets it.
  reteach: k is the first count whose cumulative share is at least the threshold; equal is enough.
rows-for-columns:
  label: row of V
  cause: eigenvectors were read from the rows of V
  hint: >-
    This is a row of the matrix of eigenvectors, or its entries are in the wrong order. The eigenvectors are
    the columns: test yours with Cu = λu.
  reteach: Eigenvectors are the columns of V, and their entries follow the order of the features.
entry-slip:
  cause: one entry was miscopied or miscalculated
  hint: One entry is wrong, and the rest are right. Work that one again.
  reteach: >-
    Checks that catch slips: centered columns sum to 0, C is symmetric, eigenvalues sum to the trace.
roots-not-halved:
  label: not halved
  cause: the quadratic formula was not divided by 2
  hint: These add up to twice the trace. The quadratic formula divides by two, so halve each root.
  reteach: "Check eigenvalues against the trace: their sum must equal it."
trace-sign:
  label: sign of trace
  cause: the trace entered the characteristic polynomial with the wrong sign
  hint: >-
    These add up to minus the trace. In the characteristic polynomial the trace comes with a minus sign, and an
    eigenvalue is a variance, so it is never negative.
  reteach: The characteristic polynomial of two features is λ² − trace·λ + determinant.
plus-lambda:
  label: C + λI
  cause: λ was added to the diagonal of C
  hint: This solves an equation of C + λI. Subtract λ from the diagonal, and solve (C − λI)u = 0.
  reteach: Cu = λu becomes (C − λI)u = 0 when λu moves to the left.
row-as-vector:
  label: row of C − λI
  cause: a row of C − λI was taken for the vector
  hint: >-
    This is a row of C − λI. Each row is an equation that the vector must solve, so the vector is perpendicular to
    it.
  reteach: A row (a, b) of C − λI says that au₁ + bu₂ = 0, so the vector is (b, −a).
squared-length:
  label: ÷ squared length
  cause: the vector was divided by its squared length
  hint: The vector is divided by its squared length. Take the square root of the sum of squares first.
  reteach: Length is the square root of the sum of squares; check that the result's squares add up to 1.
vectors-for-loadings:
  cause: the unit components were taken for the loadings, as some books do
  hint: >-
    This comes from the unit components, which some books and programs call "loadings". Here a loading is the weight
    times √λ: multiply each component by the root of its eigenvalue.
  reteach: Books differ on "loadings". Here they are the unit components times √λ.
variance-for-std:
  cause: a variance was used in place of a standard deviation
  hint: A variance stands where its square root belongs. Take the root to get the standard deviation.
  reteach: A standard deviation is the root of a variance, and has the units of the data.
not-squared:
  cause: a sum of squares was not left as one
  hint: A sum of squares is asked. Square each term, add them up, and take no root.
  reteach: Errors and communalities are sums of squares, which add up as variances do.
negated-polynomial:
  cause: det(C − λI) was given for det(λI − C)
  hint: Every sign is turned round, as in det(C − λI) of odd size. The roots are the same, but det(λI − C) begins with a plus.
  reteach: det(C − λI) and det(λI − C) have the same roots, and differ in sign when the size is odd.
wrong-bar:
  cause: the eigenvalues were compared with the wrong value
  hint: >-
    Count the eigenvalues that exceed their mean. That mean is one only for standardized features, and an eigenvalue
    that equals it does not count.
  reteach: Kaiser's bar is the mean eigenvalue, which is 1 only for a correlation matrix.
