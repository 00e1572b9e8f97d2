title: Characteristic polynomial
question: Find the characteristic polynomial $\det({sym_eigenvalue} {sym_identity} - {matrix})$.
typing:
  file: a polynomial, like x^2 - 83x + 17, or its coefficients from the highest power down
  page: A polynomial, like x^2 - 83x + 17
quiz:
  label: "The coefficient of ${sym_eigenvalue}^{{power}}$:"
  type_only: Type only the coefficient of ${sym_eigenvalue}^{{power}}$.
hint: Expand det(λI − C). The first coefficient is one, the second is minus the trace, and the last is ± the determinant.
mistakes:
  trace-sign: The trace enters the characteristic polynomial with a minus sign.
solution:
  two_features: For two features it is ${expanded}$.
  three_features: >-
    For three features it is ${expanded}$. Here ${sym_minors}$ is the sum of the three $2 \times 2$ determinants left
    by deleting a row and the same column.
  from_roots: Its roots are the eigenvalues, so multiply out the factors ${sym_eigenvalue} - {sym_eigenvalue}_i$.
