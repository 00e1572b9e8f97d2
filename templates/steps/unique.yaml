title: Is PC1 unique?
question: Is PC1 unique, apart from its sign and length?
options:
  "yes": "yes"
  "no": "no"
hint: PC1 is unique, up to sign and length, exactly when the largest eigenvalue is not repeated.
