lesson: >-
  PCA sees only the shape and size of the cloud. Moving the cloud changes nothing. Scaling all of it, or changing the
  divisor, scales the eigenvalues and keeps the components. Turning or mirroring it moves the components and keeps the
  eigenvalues. In all these cases each share of the variance stays. Only a change of shape, such as scaling or copying
  one feature, can alter the shares.
