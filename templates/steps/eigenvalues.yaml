title: Eigenvalues
question: Find all the eigenvalues of ${matrix}$, largest first.
quiz:
  label: ${sym_eigenvalue}_{{number}} =$
  type_only:
    one: Type only the largest.
    other: Type only number {count}, counting from the largest.
  as_correction:
    one: "{title}: the largest."
    other: "{title}: number {count}, counting from the largest."
hint: >-
  Each eigenvalue is a root of det(C − λI) = 0, and the square of a component's standard deviation. Put the largest
  first. Their sum is the trace.
solution:
  # "They" are always the eigenvalues.
  given: They are given, and only need to be put in order.
  from_deviations: R prints the standard deviation of each component. Square it to get the eigenvalue.
  shares_printed: The shares and cumulative shares can also be read straight from its next two rows.
  found_before: They were found on the way to the singular values.
  # {product} is the transposed data times the data, and {divisor} is n or n - 1.
  from_singular_values: >-
    The matrix ${matrix}$ is ${product}$ divided by ${divisor}$, so each eigenvalue is a squared singular value
    divided by ${divisor}$. It is the variance along that component.
  from_singular_values_undivided: >-
    The matrix ${matrix}$ is ${product}$, so each eigenvalue is a squared singular value. It is the variance
    along that component.
  unknown_divisor: >-
    Each eigenvalue is a squared singular value divided by ${divisor}$. That divisor is not given, but it cancels in
    every share and comparison, so we may take it to be 1.
  meaning: Each eigenvalue of ${matrix}$ is the variance along one principal component.
  diagonal: Here ${matrix}$ is diagonal, so its eigenvalues are its diagonal entries. Put the largest first.
  rank_one: >-
    The rows of ${matrix}$ are all multiples of one row, so it has rank 1. Only one eigenvalue is not zero, and
    that one equals the trace:
  two_correlated: >-
    A $2 \times 2$ correlation matrix needs no polynomial: its eigenvalues are 1 plus and 1 minus the
    correlation.
  # {equation} is the characteristic equation, {expanded} the same multiplied out, and {polynomial} that with
  # its numbers.
  two_features: They solve ${equation}$, which for two features is ${expanded}$.
  quadratic_factors: So ${polynomial}$, which factors as ${factored}$.
  three_features: >-
    They solve ${equation}$, which for three features is ${expanded}$. Here ${sym_minors}$ is the sum of the
    three $2 \times 2$ determinants left by deleting a row and the same column.
  cubic: So ${polynomial}$.
  zero_root: >-
    There is no constant term, so ${sym_eigenvalue}$ is a factor:
  try_divisors: Look for one root among the divisors of the constant term.
  try_simple_numbers: Look for one root among small whole numbers and simple fractions.
  # {trial} is the cubic with the root put in, which comes to 0.
  root_works: The value ${sym_eigenvalue} = {root}$ works, since ${trial}$.
  divide: >-
    Divide by its factor, which leaves a quadratic:
  divide_and_factor: >-
    Divide by its factor, which leaves a quadratic that factors in turn:
  other_roots: >-
    The quadratic formula gives the other two roots:
  polynomial_factors: >-
    They are the roots of the characteristic polynomial, which factors:
  blocks: >-
    The first two features are uncorrelated with the last two, so the characteristic polynomial is the product of
    those of the two $2 \times 2$ blocks. Each has its block's trace and determinant as coefficients:
  hinted_root: The hint gives one root, which helps to factor.
  by_the_determinant: >-
    The hint gives one of them, ${root}$. The three add up to the trace, and their product is the determinant:
  other_two: The other two have the sum ${summed}$ and the product ${product}$, which make a quadratic.
  by_the_trace: >-
    The hint gives one of them, ${root}$. The two add up to the trace, which gives the other:
  read_off: >-
    They are the roots of the polynomial in the hint, where each factor is zero at one of them:
  numerical: >-
    They are the roots of ${equation}$. That is too long to solve by hand here, so they are found numerically.
