title: Is the candidate PC1?
question: Is the claim about ${sym_candidate}$ right?
options:
  first: yes, it is an eigenvector of the largest eigenvalue
  lesser: no, it is an eigenvector of a smaller eigenvalue
  neither: no, it is not an eigenvector at all
hint: First see whether Cu is a multiple λu. If so, see whether any eigenvalue is larger than λ.
