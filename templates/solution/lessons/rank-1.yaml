lesson: >-
  All the points lie on one line, so there is no spread across it and every eigenvalue but the first is zero.
  PC1 is the direction of that line and holds all the variance. One score for each sample, with the mean and
  PC1, restores the data exactly: here reducing the dimension loses nothing.
