title: Sum of squared errors
question:
  unscaled:
    one: The data are reconstructed from PC1 alone. Find the sum of the squared errors of all entries, undivided.
    other: The data are reconstructed from the first {count} components. Find the sum of the squared errors of all entries, undivided.
  standardized:
    one: The standardized data are reconstructed from PC1 alone. Find the sum of the squared errors of all entries, undivided.
    other: The standardized data are reconstructed from the first {count} components. Find the sum of the squared errors of all entries, undivided.
hint: Add up the dropped eigenvalues and multiply by the divisor. That is the sum of the dropped squared singular values.
mistakes:
  wrong-divisor: The sum is asked undivided. Multiply the dropped eigenvalues by the divisor that the problem states.
solution:
  method: >-
    What a reconstruction misses is the spread along the dropped components. Each eigenvalue is a sum of squares
    divided by ${number}$, so add up the dropped ones and multiply by that.
  undivided: >-
    What a reconstruction misses is the spread along the dropped components, so add up their squared singular values.
    Here those are the eigenvalues.
