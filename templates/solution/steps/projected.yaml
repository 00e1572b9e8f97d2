axes: Put the unit components side by side, PC1 first.
# {data} is the symbol of the centered or standardized data.
columns: >-
  Each column of ${sym_projected} = {data} {sym_components}$ holds the scores on one component. Changing the
  sign of a whole column is equally right.
