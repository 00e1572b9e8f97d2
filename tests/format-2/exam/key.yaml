format: 2
sheet: XWR-K67
options: {
  seed: 7,
  problems: "[{\"cells\": \"A\", \"count\": \"1\", \"level\": \"easy\", \"features\": \"2\", \"divisor\": \"n-1\", \"given\": \"covariance\", \"ask\": \"eigenvalues:2,pc1:3\"}, null]",
  versions: 2,
  format: md,
  title: Midterm,
  paper: a4,
  exam: "True",
  symbols: default,
  }
students: {
  A: "",
  B: "",
  }
exercises:
  - id: 1
    student: A
    cell: A
    problem:
      covariance: [[22, 6], [6, 6]]
    marks: {eigenvalues: 2, pc1: 3}
    answer:
      eigenvalues: [24, 4]
      pc1: [3/sqrt(10), 1/sqrt(10)]

  - id: 2
    student: A
    problem:
      data: [[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]]
      divisor: n-1
    marks: {covariance: 2, eigenvalues: 2}
    extra:
      - {markdown: "Why is $C$ symmetric?", marks: 3, solution: "Products commute."}
    answer:
      covariance: [[5, 2], [2, 2]]
      eigenvalues: [6, 1]

  - id: 1
    student: B
    cell: A
    problem:
      covariance: [[7, 10], [10, 22]]
    marks: {eigenvalues: 2, pc1: 3}
    answer:
      eigenvalues: [27, 2]
      pc1: [1/sqrt(5), 2/sqrt(5)]

  - id: 2
    student: B
    problem:
      data: [[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]]
      divisor: n-1
    marks: {covariance: 2, eigenvalues: 2}
    extra:
      - {markdown: "Why is $C$ symmetric?", marks: 3, solution: "Products commute."}
    answer:
      covariance: [[5, 2], [2, 2]]
      eigenvalues: [6, 1]
