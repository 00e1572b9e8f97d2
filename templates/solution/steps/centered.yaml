subtract: >-
  Subtract the mean from every row. This moves the cloud to the origin without changing its shape, so each
  column now adds up to zero.
already_centered: Each column already adds up to zero, so there is nothing to subtract.
