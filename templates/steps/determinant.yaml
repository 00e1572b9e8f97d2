title: Determinant
question: Find the determinant of ${matrix}$.
quiz:
  as_correction: "{title}: that number."
hint: Work out the determinant again. It equals the product of the eigenvalues.
solution:
  from_eigenvalues: The determinant is the product of the eigenvalues.
  two_by_two: Multiply along the diagonal, and subtract the product of the other two entries.
  three_by_three: Expand along the first row.
  also_from_eigenvalues: The result is also the product of the eigenvalues.
