title: The matrix times the candidate
question: Compute ${matrix} {sym_candidate}$.
quiz:
  label: "Entry {number}:"
  type_only: Type only entry {row}.
hint: Each entry of Cu is one row of C times the vector.
solution:
  method: >-
    A claimed eigenvector can be tested without solving anything. Multiply each row of ${matrix}$ by
    ${sym_candidate}$.
