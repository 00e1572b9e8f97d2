title: The first error
question: Which is the first step whose result is wrong?
hint: Redo the working from the top, and stop at the first step where you disagree with it.
solution:
  method: >-
    The steps above redo the work from the start. Compare the student's results with them in order, allowing for
    rounding and for a component's free sign.
  sound_steps:
    one: The first step is right.
    other: The first {count} steps are right.
  # {step} is the name of a step.
  first_to_differ: The first one to differ is *{step}*.
  first_to_differ_with_value: The first one to differ is *{step}*, where the student has ${value}$.
  divisor_used: >-
    The student used the wrong divisor: {used} instead of {right}.
  shares_swapped: >-
    The student mixed up each component's own share with the cumulative shares, which are their running total.
  mistakes:
    wrong-divisor: The student used the wrong divisor, so every value is off by the same factor.
    not-centered: The student used the raw data, without subtracting the mean.
    sign-slip: The sizes are right, but a sign is wrong.
    wrong-roots: >-
      These values add up to the trace, but their product is not the determinant, so they are not the roots of
      the characteristic polynomial.
    wrong-component: >-
      The student took the eigenvector of another eigenvalue. Components are numbered from the largest
      eigenvalue down.
    not-normalized: The student did not scale the component to length 1.
    sigma-for-lambda: >-
      The student confused the eigenvalues, which are variances, with their square roots or with singular
      values.
    wrong-total: The student divided by the wrong total. A share is taken of the sum of all the eigenvalues.
    transposed-data: The student swapped rows and columns. Rows are samples, so sums run down the columns.
    rows-for-columns: >-
      The student read a row of the matrix of eigenvectors, or put the entries in the wrong order. The
      eigenvectors are its columns.
    not-standardized: The student mixed up the raw and the standardized data.
    not-orthogonal: This is an eigenvector, but it is not perpendicular to the earlier components.
    zero-vector: The zero vector has no direction, so it is never an eigenvector.
    k-off-by-one: >-
      The student stopped at the wrong component. The first cumulative share that is at least the threshold
      decides.
    roots-not-halved: The student did not divide by 2 in the quadratic formula, so these values add up to twice the trace.
    trace-sign: The student gave the trace the wrong sign in the characteristic polynomial.
    plus-lambda: The student added the eigenvalue to the diagonal, instead of subtracting it.
    row-as-vector: The student took a row of the equations for the vector, which must be perpendicular to that row.
    squared-length: The student divided the component by its squared length.
    change-misread: The student changed the other feature, or turned the cloud the other way.
    factor-not-squared: The student multiplied a variance by the feature's factor, and not by its square.
    entry-slip: The student slipped in one entry, and the others are right.
  # Follows `sign-slip` for a component or for scores.
  some_signs: Changing every sign would do no harm, but changing only some of them does.
  later_steps: Later steps may be wrong too, but this is where it starts.
