title: Principal component {number}
question:
  given:
    unit: Give PC{number}, scaled to length 1.
    any_length: Give a vector along PC{number}. Any length will do.
  first:
    any_length: Find a first principal component (PC1), ${sym_component}_1$. Any length will do.
    unit: Find a first principal component (PC1), ${sym_component}_1$. Give it length 1.
  second:
    any_length: Find PC2, ${sym_component}_{2}$, perpendicular to your PC1. Any length will do.
    unit: Find PC2, ${sym_component}_{2}$, perpendicular to your PC1. Give it length 1.
  later:
    any_length: Find PC{number}, ${sym_component}_{{number}}$, perpendicular to your earlier components. Any length will do.
    unit: Find PC{number}, ${sym_component}_{{number}}$, perpendicular to your earlier components. Give it length 1.
quiz:
  # It takes the place of the question where the quiz fixes the vector's scale.
  question:
    given: Give a vector along PC{number}.
    first: Find a first principal component (PC1), ${sym_component}_1$.
    second: Find PC2, ${sym_component}_{2}$, perpendicular to your PC1.
    later: Find PC{number}, ${sym_component}_{{number}}$, perpendicular to your earlier components.
  label: "{feature}:"
  type_only: Type only the absolute value of its dot product with $({vector})$, after you scale it to length 1.
  as_correction: "{title}: the absolute value of its dot product with $({vector})$, after you scale it to length 1."
hint: >-
  Cu is not a multiple of this vector. Solve (C − λI)u = 0 again, and test with Cu = λu. If the eigenvectors are given,
  take the one that goes with its eigenvalue.
# It takes the hint's place on the practice page, before any answer.
reminder: >-
  Solve (C − λI)u = 0 for this component's eigenvalue, and test with Cu = λu. If the eigenvectors are given, take the
  one that goes with that eigenvalue.
solution:
  in_its_row: The table gives the direction of PC{number} as ${vector}$.
  picked: >-
    Components are numbered from the largest eigenvalue down, whatever the order of the table. So PC{number} belongs
    to ${eigenvalue}$, in row {row}, and has the direction ${vector}$.
  # The working of every component. {index} is its number, {eigenvalue} reads like λ₁ = 5, and {name} is the
  # symbol of {vector}.
  first_axis: >-
    Here ${matrix}$ is ${factor}$ times the identity, so it scales every vector by the same factor: every
    non-zero vector is an eigenvector, and any of them is a right answer. Take the first axis.
  # Chosen by the number of earlier components.
  next_axis:
    one: Any direction perpendicular to the earlier one will do. Take the next axis.
    other: Any direction perpendicular to the earlier ones will do. Take the next axis.
  scales_axes: A diagonal matrix only scales each axis, so the axes are its eigenvectors.
  diagonal: The eigenvalue ${eigenvalue}$ is the variance of {feature}, so PC{index} is that feature's axis.
  rank_one: Every row of ${matrix}$ is a multiple of ${name} = {vector}$, so that is the direction of PC1.
  two_correlated: >-
    With two standardized features, the components lie along $(1, 1)$ and $(1, -1)$, and the sign of the
    correlation says which is PC1.
  # {correlation} reads like r₁₂ = 0.8.
  sign_of_correlation: Here ${correlation}$, so take ${name} = {vector}$, whose length is ${length}$.
  are_perpendicular: Eigenvectors of a symmetric matrix with different eigenvalues are perpendicular.
  # {turned} is PC1 turned by a right angle.
  perpendicular: >-
    In the plane, swap the entries of PC1 and change one sign: this gives ${turned}$.
  perpendicular_same_length: >-
    In the plane, swap the entries of PC1 and change one sign: this gives ${turned}$, of the same length as before.
  perpendicular_simplified: >-
    In the plane, swap the entries of PC1 and change one sign: this gives ${turned}$, which is a multiple of ${name} = {vector}$.
  numerical: >-
    PC{index} is a unit vector that solves ${equation}$ for ${eigenvalue}$, found numerically.
  weights: Its entries are the weights of the features.
  repeated: This eigenvalue is repeated, so other directions are equally right.
  # A table of weights follows, under the next two headings.
  largest_weights: >-
    These are the {number} largest:
  feature_column: Feature
  weight_column: Weight
  same_eigenvalue: >-
    ${eigenvalue}$ is the same eigenvalue again, so PC{index} comes from the same solutions, but it must be
    perpendicular to what came before.
  already_perpendicular: The solution ${solution}$ already is, so take ${name} = {vector}$.
  gram_schmidt: >-
    Gram–Schmidt takes from ${solution}$ its part along each earlier direction:
  take_multiple: Any multiple will do, so take ${name} = {vector}$.
  # {unknowns} is a vector of unknown entries.
  first_eigenvector: >-
    PC{index} is an eigenvector of the largest eigenvalue ${eigenvalue}$: a non-zero solution ${unknowns}$ of
    ${equation}$.
  later_eigenvector: >-
    PC{index} is an eigenvector of the eigenvalue ${eigenvalue}$: a non-zero solution ${unknowns}$ of
    ${equation}$.
  one_row_is_enough: The two rows are multiples of each other, so one is enough.
  simpler_solution: One solution is ${solution}$, and a simpler multiple of it is ${name} = {vector}$.
  row_reduce: >-
    Row-reduce. First scale each row to its simplest numbers. Then clear one column at a time, by taking
    multiples of one row from the others, and simplify the rows again.
  # {equations} and {solutions} are lists.
  one_free_unknown: >-
    The rows that remain say {equations}. One unknown is free. Choosing it so that no fractions appear gives
    ${name} = {vector}$.
  several_free_unknowns: >-
    What remains is {equations}, so {number} unknowns are free. Setting all but one of them to zero in turn
    gives {solutions}. Every non-zero combination of these is an eigenvector, and equally right. Take
    ${name} = {sym_basis}_1$.
  already_unit: It already has length 1.
  either_sign: The opposite unit vector is equally right.
  any_multiple: Any non-zero multiple of this vector is equally right.
mistakes:
  wrong-component: >-
    This is an eigenvector of another eigenvalue. Components are numbered from the largest eigenvalue down, and each
    one is perpendicular to the rows of its own C − λI.
