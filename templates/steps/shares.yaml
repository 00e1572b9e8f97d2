title: Share of each component
question: What share of the total variance does each component explain?
quiz:
  label: ${sym_share}_{{number}} =$
  type_only: Type only the share of PC{row}.
hint: Divide each eigenvalue by the sum of all the eigenvalues.
solution:
  method: Divide each eigenvalue by the total variance. That is the sum of all the eigenvalues, here ${total}$.
