lesson: >-
  PC1 is the long axis of the cloud, and the more slender the cloud, the larger its share. PCA follows variance alone:
  it ignores classes, and one distant point can decide it. So plot the data first.
