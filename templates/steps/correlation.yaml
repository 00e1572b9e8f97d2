hint: Divide each covariance by the standard deviations of its two features.
