rounding: >-
  Decimals are rounded for printing only: each step is computed from unrounded values.
heading: Problem {number}
titled_heading: >-
  Problem {number}: {title}
