title: Components to keep
question: What is the smallest number ${sym_kept}$ of components that explains at least ${threshold}$ of the variance?
typing:
  file: a whole number
  page: A whole number
quiz:
  as_correction: "{title}: that number."
hint: Add up the shares from the largest down, until they reach the threshold.
solution:
  method: Look for the first cumulative share that is at least ${threshold}$.
  # {enough} is the first share that reaches the threshold, and {short} is the one before it.
  first_meets: Here ${enough}$ meets it exactly, which is enough.
  first_exceeds: Here ${enough}$ exceeds it.
  later_meets: Here ${short}$ falls short, and ${enough}$ meets it exactly, which is enough.
  later_exceeds: Here ${short}$ falls short, and ${enough}$ exceeds it.
