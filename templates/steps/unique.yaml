title: Is PC1 unique?
question: Is PC1 unique, apart from its sign and length?
options:
  "yes": "yes"
  "no": "no"
hint: PC1 is unique, up to sign and length, exactly when the largest eigenvalue is not repeated.
solution:
  one_feature: With one feature there is only one direction.
  unique: >-
    The largest eigenvalue, ${largest}$, is strictly greater than the next, ${next}$.
  one_line: So just one line has the greatest variance, and PC1 is fixed apart from its sign and length.
  barely_unique: >-
    The two largest eigenvalues both round to ${largest}$, but they are not exactly equal. So just one line has
    the greatest variance, although the slightest change in the data could turn it.
  repeated: >-
    The largest eigenvalue, ${largest}$, is repeated.
  no_better_claim: >-
    Every direction in its eigenspace has the same variance, so none of them has a better claim to be PC1.
