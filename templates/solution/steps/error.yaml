method: >-
  What a reconstruction misses is exactly the spread along the dropped components. So the error is the sum of
  their eigenvalues.
