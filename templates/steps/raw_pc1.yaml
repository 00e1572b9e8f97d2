title: PC1 without standardizing
question:
  any_length: "Find PC1 of the raw data, without standardizing: that is, from ${sym_covariance}$. Any length will do."
  unit: "Find PC1 of the raw data, without standardizing: that is, from ${sym_covariance}$. Give it length 1."
quiz:
  label: "{feature}:"
  type_only: Type only the absolute value of its dot product with $({vector})$, after you scale it to length 1.
hint: Cu is not a multiple of this vector. Solve (C − λI)u = 0 again, and test with Cu = λu.
