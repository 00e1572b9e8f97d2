method: >-
  Keep a running total of the eigenvalues, largest first, and divide it by the total variance, ${total}$.
