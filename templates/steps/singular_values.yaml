title: Singular values
question:
  unscaled: Find the {features} singular values of the centered data matrix ${points}$, largest first.
  standardized: Find the {features} singular values of the standardized data matrix ${points}$, largest first.
quiz:
  label: ${sym_singular_value}_{{number}} =$
  type_only:
    one: Type only the largest.
    other: Type only number {count}, counting from the largest.
  as_correction:
    one: "{title}: the largest."
    other: "{title}: number {count}, counting from the largest."
hint: Singular values are the square roots of the eigenvalues of XᵀX, for the centered X.
solution:
  # {data} is the symbol of the centered or standardized data, and {product} is its transpose times itself.
  definition: The singular values of ${data}$ are the square roots of the eigenvalues of ${product}$.
  # {divisor} is n or n - 1, and {number} is its value.
  product: That matrix is ${matrix}$ before dividing by ${divisor}$.
  product_undivided: That matrix is ${matrix}$ itself.
  product_below: >-
    That matrix is ${matrix}$ before dividing by ${divisor}$:
  product_below_undivided: >-
    That matrix is ${matrix}$ itself:
  equation: Its eigenvalues solve ${equation}$.
  take_roots: >-
    Take the square roots:
  start_with_eigenvalues: So start with the eigenvalues of ${matrix}$.
  eigenvalues_found: So the eigenvalues are {eigenvalues}.
  from_eigenvalues: >-
    Multiply each eigenvalue of ${matrix}$ by ${number}$, and take the square root:
  from_eigenvalues_undivided: >-
    Take the square root of each eigenvalue:
