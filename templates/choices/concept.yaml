title: Concept
# The concepts' own sentences are in problem_bank/concepts/.
solution:
  # {given} and {results} are lists of equations.
  example: "*Example.*"
  numbered_example: "*Example {number}.*"
  matrix: Take {given}.
  data: Take {given}, with a sample in each row and the divisor ${divisor}$.
  standardized: Standardize the features.
  result: "{title}: {results}."
