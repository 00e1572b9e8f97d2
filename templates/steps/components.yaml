title: All the components
question: Find the matrix ${sym_components}$ whose columns are the principal components, in order and of length 1.
quiz:
  heading: PC{number}
  type_only: Type only the absolute value of the entry in row {row}, column {column}.
hint: Each column is a unit eigenvector, the largest eigenvalue's comes first, and the columns are perpendicular.
mistakes:
  rows-for-columns: These are the components as rows, as scikit-learn prints them. Put each in a column.
  wrong-component: The columns are in the wrong order. The component with the largest eigenvalue comes first.
solution:
  method: Put the unit components side by side, PC1 first. Changing the sign of a whole column is equally right.
  tied: Where eigenvalues tie, any perpendicular unit vectors of their eigenspace will do.
  equations:
    unscaled: "Each column gives its component as an equation, in which ${sym_placed_feature}_j$ is feature $j$ less its mean:"
    standardized: "Each column gives its component as an equation, in which ${sym_placed_feature}_j$ is the z-score of feature $j$:"
  order: The features are numbered in the order {names}.
