title: Standardized data
solution:
  method: Divide each centered column by its standard deviation, so that every feature has variance 1.
