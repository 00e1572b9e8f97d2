rounding: >-
  Decimals are rounded for printing only: each step is computed from unrounded values.
explained_once: A method is explained where it is first used. After that, only its arithmetic is shown.
heading: Problem {number}
titled_heading: >-
  Problem {number}: {title}
