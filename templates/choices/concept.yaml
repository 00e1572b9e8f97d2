# The concepts' own sentences are in problem_bank/concepts/.
solution:
  # {given} and {results} are lists of equations.
  example: "*Example.*"
  numbered_example: "*Example {number}.*"
  matrix: Take {given}.
  data: Take {given}, with a sample in each row and the divisor ${divisor}$.
  results: Then {results}.
  standardized_results: With the features standardized, {results}.
