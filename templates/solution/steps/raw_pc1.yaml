find_eigenvalue: >-
  Without standardizing, PC1 is an eigenvector of the largest eigenvalue of ${sym_covariance}$ itself. First
  find that eigenvalue.
# An equation ends this sentence: C − λI with its entries.
larger_root: The larger root is ${eigenvalue}$, and
# {unknowns} is a vector of unknown entries.
either_row: >-
  Either row gives the eigenvector ${unknowns}$, but the one with the larger numbers suffers less from
  rounding.
eigenvalue_is: >-
  Without standardizing, PC1 is an eigenvector of the largest eigenvalue of ${sym_covariance}$ itself, which
  is ${eigenvalue}$.
share: This component holds about ${share}$ of the raw variance, and {feature} has the largest weight in it.
