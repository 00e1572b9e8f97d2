title: Shares of the variance
question: What share of the total variance does PC1 explain?
typing:
  file: PC1's share, like 17/83 or 0.205 or 20.5%
  page: A fraction, a decimal or a percentage
quiz:
  label: ${sym_share}_{{number}} =$
  as_correction: "{title}: the share of PC1."
hint: Divide each eigenvalue by the sum of all the eigenvalues.
solution:
  method: >-
    A component's share is its eigenvalue divided by the total variance. That is the sum of all the eigenvalues,
    here ${total}$.
  explains: PC1 explains ${percent}$ of the variance.
  explains_about: PC1 explains about ${percent}$ of the variance.
