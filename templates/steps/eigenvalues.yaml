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
hint: Solve det(C − λI) = 0, and put the largest first. The sum of the roots is the trace.
