# The plan of this sheet. Keep it from students: it makes the key again.
# For the same sheet with new numbers: pcagen sheet plan.yaml --seed 2028
# For new numbers in one problem alone, add 'redraw: 1' to it.
seed: 7
versions: 2
format: md
title: Midterm
exam: true
problems:
  - cell: A
    level: easy
    given: covariance
    ask: "eigenvalues:2,pc1:3"
  - exercise:
      problem:
        data: [[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]]
        divisor: n-1
      marks: {covariance: 2, eigenvalues: 2}
      extra:
        - {markdown: "Why is $C$ symmetric?", marks: 3, solution: "Products commute."}
