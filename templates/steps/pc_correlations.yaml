title: Correlations with the components
question: >-
  Find the correlation of each feature with the scores on each component. Give each feature a row, and each component a
  column.
quiz:
  heading: PC{number}
  type_only: Type only the absolute value of the entry in row {row}, column {column}.
hint: Multiply each weight of a unit component by its √λ, and divide by that feature's deviation.
solution:
  method: >-
    Multiply the feature's weight in the unit component by the component's standard deviation, and divide by the
    feature's. Changing the sign of a whole column is equally right.
  standardized: Standardizing has made each feature's standard deviation 1.
