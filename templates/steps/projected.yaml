title: Projected data
question:
  unscaled: Find ${sym_projected} = {points} {sym_components}$, where ${points}$ is the centered data and the columns of ${sym_components}$ are all the principal components, in order and of length 1.
  standardized: Find ${sym_projected} = {points} {sym_components}$, where ${points}$ is the standardized data and the columns of ${sym_components}$ are all the principal components, in order and of length 1.
quiz:
  heading: PC{number}
  type_only: Type only the absolute value of the entry in row {row}, column {column}.
hint: Multiply the centered data by the matrix whose columns are the unit components, in order.
solution:
  axes: Put the unit components side by side, PC1 first.
  # {data} is the symbol of the centered or standardized data.
  columns: >-
    Each column of ${sym_projected} = {data} {sym_components}$ holds the scores on one component. Changing the
    sign of a whole column is equally right.
