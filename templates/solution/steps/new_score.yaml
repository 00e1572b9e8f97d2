center: >-
  Treat the new sample exactly as the data were treated. First subtract the mean of the original data:
standardize: Then divide by the same standard deviations, which gives ${point}$.
project: >-
  Its score is the dot product with the unit vector ${sym_component}_1$. With the opposite PC1 it changes
  sign.
