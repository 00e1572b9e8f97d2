unscaled: A fitted PCA is a mean and some unit components. A new sample uses them as they are, and nothing is fitted again.
standardized: >-
  A fitted PCA of standardized features is a mean, the standard deviations and some unit components. A new sample uses
  them as they are, and nothing is fitted again.
lesson: >-
  Its scores are its coordinates along the components, measured from the mean. Rebuilding undoes each step in reverse
  order, and loses only what lies along the dropped components.
