title: The Kaiser rule
question: Kaiser's rule keeps the components whose eigenvalue is greater than the mean eigenvalue. How many does it keep?
typing:
  file: a whole number
  page: A whole number
hint: Find the mean of the eigenvalues, and count those that are greater.
solution:
  mean: The mean eigenvalue is ${mean}$.
  count: The last to exceed it is ${last}$, since ${next}$ does not.
  none: All the eigenvalues equal it, so none exceeds it.
