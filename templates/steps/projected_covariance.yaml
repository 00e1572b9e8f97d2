hint: Components are uncorrelated, and each one's variance is its eigenvalue.
