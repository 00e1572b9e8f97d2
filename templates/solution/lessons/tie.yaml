plane: >-
  When the largest eigenvalue is repeated, the data spread equally in every direction of a plane, and PC1 is
  not unique.
subspace: >-
  When the largest eigenvalue is repeated, the data spread equally in every direction of a whole subspace, and
  PC1 is not unique.
# "It" is that plane or subspace.
lesson: >-
  Any direction in it is right, with the next component perpendicular to your choice. Two programs may give
  different components and both be correct, so do not read a meaning into either.
