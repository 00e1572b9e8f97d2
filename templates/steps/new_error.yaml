title: Error for the new point
question:
  unscaled:
    one: Find the squared distance between the new sample and its reconstruction from PC1.
    other: Find the squared distance between the new sample and its reconstruction from the first {count} components.
  standardized:
    one: Find the squared distance, in the original units, between the new sample and its reconstruction from PC1.
    other: Find the squared distance, in the original units, between the new sample and its reconstruction from the first {count} components.
hint: >-
  Subtract the reconstruction from the point, both in the original units, and add up the squares of the differences.
solution:
  method: The reconstruction misses by ${residual}$. Add up the squares of those entries.
