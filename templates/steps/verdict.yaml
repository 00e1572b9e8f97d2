title: Is the candidate PC1?
question: Is the claim about ${sym_candidate}$ right?
options:
  first: yes, it is an eigenvector of the largest eigenvalue
  lesser: no, it is an eigenvector of a smaller eigenvalue
  neither: no, it is not an eigenvector at all
hint: First see whether Cu is a multiple λu. If so, see whether any eigenvalue is larger than λ.
solution:
  # {number} counts the vector's entries, and {ratio} is the equation that finds λ from that entry.
  method: >-
    For an eigenvector, ${equation}$ with one number ${sym_eigenvalue}$ for every entry. Entry {number} calls
    for ${ratio}$.
  # {multiple} is the equation λu = …, and {product} is the equation Cu = ….
  not_an_eigenvector: >-
    But that gives ${multiple}$, whereas ${product}$. So ${sym_candidate}$ is not an eigenvector, and cannot be
    any principal component.
  an_eigenvector: >-
    That gives ${multiple}$, which agrees with ${matrix} {sym_candidate}$ in every entry. So ${sym_candidate}$
    is an eigenvector.
  must_be_largest: To be PC1, its eigenvalue must also be the largest.
  below_a_variance: >-
    No direction has more variance than PC1, yet one feature alone has the variance ${variance}$ (see the
    diagonal of ${matrix}$), which exceeds ${eigenvalue}$. So a larger eigenvalue exists.
  over_half: >-
    The eigenvalues are never negative and add up to the trace, ${trace}$. That leaves only ${remainder}$ for
    all the others together, so none of them reaches ${eigenvalue}$.
  # These two follow `must_be_largest`.
  largest: Compared with the eigenvalues above, it is.
  not_largest: Compared with the eigenvalues above, it is not.
