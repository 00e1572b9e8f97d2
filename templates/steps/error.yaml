title: Reconstruction error
question:
  unscaled:
    divided:
      one: "Find the error of reconstructing from PC1 alone: the squared errors of all entries, summed and divided by ${divisor}$."
      other: "Find the error of reconstructing from the first {count} components: the squared errors of all entries, summed and divided by ${divisor}$."
    undivided:
      one: "Find the error of reconstructing from PC1 alone: the squared errors of all entries, summed."
      other: "Find the error of reconstructing from the first {count} components: the squared errors of all entries, summed."
    as_variance:
      one: "Find the error of reconstructing from PC1 alone: the squared errors of all entries, summed and divided as for a variance."
      other: "Find the error of reconstructing from the first {count} components: the squared errors of all entries, summed and divided as for a variance."
  standardized:
    divided:
      one: "Find the error of reconstructing from PC1 alone: the squared errors of all entries of the standardized data, summed and divided by ${divisor}$."
      other: "Find the error of reconstructing from the first {count} components: the squared errors of all entries of the standardized data, summed and divided by ${divisor}$."
    undivided:
      one: "Find the error of reconstructing from PC1 alone: the squared errors of all entries of the standardized data, summed."
      other: "Find the error of reconstructing from the first {count} components: the squared errors of all entries of the standardized data, summed."
    as_variance:
      one: "Find the error of reconstructing from PC1 alone: the squared errors of all entries of the standardized data, summed and divided as for a variance."
      other: "Find the error of reconstructing from the first {count} components: the squared errors of all entries of the standardized data, summed and divided as for a variance."
hint: What a reconstruction loses is the variance of the dropped components.
solution:
  method: >-
    What a reconstruction misses is exactly the spread along the dropped components. So the error is the sum of
    their eigenvalues.
