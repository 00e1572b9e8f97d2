title: Loadings
question: "Find the matrix ${sym_loadings}$ of loadings: each column is a unit component times the square root of its eigenvalue."
quiz:
  heading: PC{number}
  type_only: Type only the absolute value of the entry in row {row}, column {column}.
hint: Multiply each unit component by the square root of its eigenvalue, and put it in a column.
mistakes:
  rows-for-columns: Rows and columns are swapped. Each feature has a row, and each component a column.
  variance-for-std: Each component is multiplied by its eigenvalue. Multiply by the square root of that.
solution:
  method: >-
    Multiply each unit component by its standard deviation. Changing the sign of a whole column is equally right. Some
    books and programs use the word “loadings” for the unit components themselves.
  correlations: The features are standardized, so each loading is the correlation of a feature with a component.
  feature: Feature
  pc: PC{number}
