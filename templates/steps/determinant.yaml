title: Determinant
question: Find the determinant of ${matrix}$.
quiz:
  as_correction: "{title}: that number."
hint: Work out the determinant again. It equals the product of the eigenvalues.
