method: >-
  Divide each covariance by the two standard deviations. This removes the units and leaves ones on the
  diagonal: ${sym_correlation}$ is the covariance matrix of the standardized data.
