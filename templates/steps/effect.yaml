title: What changes
question: Before calculating, say what the change affects. Reversing the sign of PC1 does not count as a change.
options:
  neither: the eigenvalues stay, and PC1 stays
  eigenvalues: the eigenvalues change, but PC1 stays
  direction: the eigenvalues stay, but PC1 changes
  both: the eigenvalues change, and PC1 changes
hint: Picture the cloud before and after. Is it stretched or shrunk, and does its longest axis point elsewhere?
# The change, as the problem states it. {feature} is the symbol of the feature that it acts on.
change:
  shift: Now the vector ${by}$ is added to every sample.
  scale_all: Now every value of both features is multiplied by ${by}$.
  scale_one: Now every value of ${feature}$ is multiplied by ${by}$, and the other feature is left as it is.
  rotate: "Now the cloud is rotated: each sample $({sym_feature}_1, {sym_feature}_2)$ is replaced by $({first},\\ {second})$."
  swap: Now the two features change places.
  copy: Now a third feature ${third}$ is added, which is an exact copy of ${feature}$.
  repeat: >-
    There are ${sym_rows} = {samples}$ samples, and the divisor is ${divisor}$. Now each sample is listed ${by}$ times.
    The divisor is still ${divisor}$, with the new number of samples for ${sym_rows}$.
  divisor: >-
    There are ${sym_rows} = {samples}$ samples, and the divisor was ${divisor}$. Now the divisor ${other_divisor}$ is
    used instead.
# What it does to the covariance matrix. {old} and {new} are the divisors, as numbers.
reason:
  shift: The mean moves with the samples, so the centered data are as they were.
  scale_all: Every deviation from the mean is multiplied by ${by}$, and so every product of two by ${square}$.
  scale_one: >-
    The deviations of ${feature}$ from its mean are multiplied by ${by}$. That multiplies its variance by ${square}$ and
    the covariance by ${by}$, and leaves the other variance alone.
  rotate: A rotation turns the whole cloud, and keeps every distance in it.
  swap: Swapping the features mirrors the cloud in the diagonal, which keeps every distance in it.
  copy: The copy has the variance and the covariances of ${feature}$, so that feature now counts twice.
  repeat: >-
    The mean stays, and every sum of products is multiplied by ${by}$. The divisor goes from ${old}$ to ${new}$.
  divisor: The sums of products stay, but they are divided by ${new}$ instead of ${old}$.
solution:
  effect:
    same: The covariance matrix is therefore the same, and so are its eigenvalues and components.
    multiple: >-
      The whole covariance matrix is therefore multiplied by ${factor}$. That multiplies the eigenvalues, and keeps the
      eigenvectors and their order.
    rigid: The spread along the cloud's own axes stays, and so do the eigenvalues. The components move with the cloud.
    total: The total variance, which is the sum of the eigenvalues, goes from ${before}$ to ${after}$.
    same_total: The total variance, which is the sum of the eigenvalues, stays ${before}$.
    stretched: Scaling one axis changes the balance of the two features, and with it the direction of PC1.
    copied: There is a third eigenvalue, and PC1 gets a third entry.
    keeps_pc1: Here PC1 lies along the same line as before.
  covariance:
    multiple: Every entry is multiplied by the same factor.
    same: No entry changes.
    scale_one: Only the entries that involve the scaled feature change.
    rotate: >-
      Each new feature is a weighted sum of the old ones. For an entry, multiply every old entry by one weight from
      each of the two new features, and add up.
    swap: The two variances change places, and the covariance stays.
    copy: The third row and column repeat those of the feature that was copied.
  eigenvalues:
    same: The covariance matrix is the same, so its eigenvalues are the old ones.
    multiple: Multiplying a matrix by a number multiplies each eigenvalue by that number.
    rigid: The cloud keeps its shape and its size, so the eigenvalues are the old ones.
    scale_one: >-
      The eigenvalues are not scaled one by one. Their sum is the new trace, ${total}$. Their product is the
      determinant, which is multiplied by the square of the factor: ${product}$.
    copy: >-
      The feature less its copy is always zero, so one eigenvalue is $0$. The other two add up to the new trace,
      ${total}$. Counting a feature twice doubles its variance, as scaling it by the square root of 2 would, and so doubles
      their product: ${product}$.
    roots: "They are the roots of ${polynomial}$:"
  pc:
    multiple: >-
      A positive multiple of a matrix has the same eigenvectors in the same order, so this component still points along
      ${old}$.
    rigid: The component moves as each sample does, so its old direction ${old}$ becomes ${moved}$.
    copy: >-
      A feature and its copy have equal rows in the matrix, so they get equal weights, and the component points along
      ${unknowns}$. Row {number} of the matrix times this vector must give the eigenvalue times entry {number}:
      ${says}$. One solution is ${found}$.
    simplified: That is a multiple of ${simplified}$.
    unit: Dividing by its length gives the unit vector.
