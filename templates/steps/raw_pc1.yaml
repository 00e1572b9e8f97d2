title: PC1 without standardizing
question:
  any_length: "Find PC1 of the raw data, without standardizing: that is, from ${sym_covariance}$. Any length will do."
  unit: "Find PC1 of the raw data, without standardizing: that is, from ${sym_covariance}$. Give it length 1."
quiz:
  question: "Find PC1 of the raw data, without standardizing: that is, from ${sym_covariance}$."
  label: "{feature}:"
  type_only: Type only the absolute value of its dot product with $({vector})$, after you scale it to length 1.
hint: Cu is not a multiple of this vector. Solve (C − λI)u = 0 again, and test with Cu = λu.
reminder: Solve (C − λI)u = 0 for the largest eigenvalue of the covariance matrix, and test with Cu = λu.
solution:
  find_eigenvalue: >-
    Without standardizing, PC1 is an eigenvector of the largest eigenvalue of ${sym_covariance}$ itself. First
    find that eigenvalue.
  # An equation ends each of the next two sentences: C − λI with its entries.
  hinted: >-
    Without standardizing, PC1 is an eigenvector of the largest eigenvalue of ${sym_covariance}$ itself. The hint
    gives ${eigenvalue}$, and
  larger_root: The larger root is ${eigenvalue}$, and
  # {unknowns} is a vector of unknown entries.
  either_row: >-
    Either row gives the eigenvector ${unknowns}$, but the one with the larger numbers suffers less from
    rounding.
  eigenvalue_is: >-
    Without standardizing, PC1 is an eigenvector of the largest eigenvalue of ${sym_covariance}$ itself, which
    is ${eigenvalue}$.
  holds: This component holds ${share}$ of the raw variance.
  holds_about: This component holds about ${share}$ of the raw variance.
  heaviest: Ignoring signs, {feature} has the largest weight in it.
  equal_weights: Ignoring signs, its weights are equal in the digits shown.
  repeated: The eigenvalue is repeated, so other directions are equally right.
mistakes:
  wrong-component: >-
    This is an eigenvector of another eigenvalue. Components are numbered from the largest eigenvalue down, and each
    one is perpendicular to the rows of its own C − λI.
