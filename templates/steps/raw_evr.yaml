title: Share without standardizing
question: Without standardizing, what share of the total variance does PC1 of ${sym_covariance}$ explain?
hint: Divide the largest eigenvalue of the covariance matrix by the sum of the variances.
mistakes:
  not-standardized: This is the share after standardizing. Use the covariance matrix, not the correlation matrix.
solution:
  method: >-
    The largest eigenvalue of ${sym_covariance}$ itself is ${eigenvalue}$. Divide it by the sum of the features'
    variances, which is ${total}$.
