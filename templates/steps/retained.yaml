title: Share that is kept
question:
  one: What share of the total variance is kept by PC1 alone?
  other: What share of the total variance do the first {count} components keep together?
hint: Add up the eigenvalues of the kept components, and divide by the sum of all the eigenvalues.
mistakes:
  wrong-total: This is the share of other components. Add up the eigenvalues of all those that are kept, and of no others.
solution:
  method:
    one: Divide the largest eigenvalue by the sum of them all, which is ${total}$.
    other: Divide the sum of the {count} largest eigenvalues by the sum of them all, which is ${total}$.
