title: The data matrix
solution:
  # {features} lists the features' names in order.
  arrangement: >-
    Each sample is a row, and each feature is a column: {features}.
