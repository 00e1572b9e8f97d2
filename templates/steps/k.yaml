title: Components to keep
question: What is the smallest number ${sym_kept}$ of components that explains at least ${threshold}$ of the variance?
typing:
  file: a whole number
  page: A whole number
quiz:
  as_correction: "{title}: that number."
hint: Add up the shares from the largest down, until they reach the threshold.
