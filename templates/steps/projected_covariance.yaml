title: Covariance of the projected data
question: Find the covariance matrix of the projected data ${sym_projected}$ (the scores on all the components).
quiz:
  heading: PC{number}
  type_only: Type only the entry in row {row}, column {column}.
hint: Components are uncorrelated, and each one's variance is its eigenvalue.
