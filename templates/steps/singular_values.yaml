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
