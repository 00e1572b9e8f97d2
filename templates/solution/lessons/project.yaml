lesson: >-
  Projecting on all the components only turns the axes. It loses nothing, and leaves uncorrelated features
  whose variances are the eigenvalues. Information is lost only when components are dropped. Each sample is
  then replaced by the nearest point that the kept components can reach, and the error is exactly the dropped
  variance.
