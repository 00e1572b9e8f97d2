format: 2
sheet: FRR-4VD
options: {
  cells: "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q",
  count: 1,
  seed: 1,
  level: medium,
  features: 2,
  divisor: n-1,
  given: data,
  roster: "roster.csv",
  format: md,
  paper: a4,
  symbols: default,
  }
students: {
  s042: "Student One",
  }
exercises:
  - id: 1
    student: s042
    cell: A
    problem:
      data: [[10, 4], [14, 8], [11, 10], [4, 5], [11, 8]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      forecast: rising
      mean: [10, 7]
      covariance: [[27/2, 5], [5, 6]]
      eigenvalues: [16, 7/2]
      pc1: [2/sqrt(5), 1/sqrt(5)]
      pc2: [1/sqrt(5), -2/sqrt(5)]
      unique: yes
      scores: [-3/sqrt(5), 9/sqrt(5), sqrt(5), -14/sqrt(5), 3/sqrt(5)]
      evr: [32/39, 7/39]

  - id: 2
    student: s042
    cell: B
    problem:
      data: [[2, 9], [11, 9], [8, 9], [7, 4], [7, 14]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      forecast: flat
      mean: [7, 9]
      covariance: [[21/2, 0], [0, 25/2]]
      eigenvalues: [25/2, 21/2]
      pc1: [0, 1]
      pc2: [1, 0]
      unique: yes
      scores: [0, 0, 0, -5, 5]
      evr: [25/46, 21/46]

  - id: 3
    student: s042
    cell: C
    problem:
      data: [[4, 4], [8, 7], [12, 10], [20, 16], [16, 13]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      forecast: rising
      mean: [12, 10]
      covariance: [[40, 30], [30, 45/2]]
      eigenvalues: [125/2, 0]
      pc1: [4/5, 3/5]
      pc2: [3/5, -4/5]
      unique: yes
      scores: [-10, -5, 0, 10, 5]
      evr: [1, 0]

  - id: 4
    student: s042
    cell: D
    problem:
      data: [[5, 9], [7, 7], [4, 4], [2, 6], [2, 9]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      forecast: flat
      mean: [4, 7]
      covariance: [[9/2, 0], [0, 9/2]]
      eigenvalues: [9/2, 9/2]
      pc1: [1, 0]
      pc2: [0, 1]
      unique: no
      scores: [1, 3, 0, -2, -2]
      evr: [1/2, 1/2]

  - id: 5
    student: s042
    cell: E
    problem:
      data: [[2, 6], [7, 6], [14, 4], [5, 6], [2, 8]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      forecast: falling
      mean: [6, 6]
      covariance: [[49/2, -6], [-6, 2]]
      eigenvalues: [26, 1/2]
      pc1: [4/sqrt(17), -1/sqrt(17)]
      pc2: [1/sqrt(17), 4/sqrt(17)]
      unique: yes
      scores: [-16/sqrt(17), 4/sqrt(17), 2*sqrt(17), -4/sqrt(17), -18/sqrt(17)]
      evr: [52/53, 1/53]

  - id: 6
    student: s042
    cell: F
    problem:
      data: [[80, 6], [90, 8], [40, 4], [80, 4], [60, 3]]
      divisor: n-1
      standardize: true
      hints: [raw_eigenvalue]
    marks: {forecast: 1, mean: 1, covariance: 2, raw_pc1: 2, correlation: 2, eigenvalues: 2, pc1: 1, evr: 1}
    answer:
      forecast: rising
      mean: [70, 5]
      covariance: [[400, 55/2], [55/2, 4]]
      raw_pc1: [0.997620, 0.0689483]
      correlation: [[1, 11/16], [11/16, 1]]
      eigenvalues: [27/16, 5/16]
      pc1: [1/sqrt(2), 1/sqrt(2)]
      evr: [27/32, 5/32]

  - id: 7
    student: s042
    cell: G
    problem:
      text: "A gardener measures five basil plants. They are 22, 15, 15, 18 and 15 cm tall. In the same order, they have 21, 15, 18, 23 and 13 leaves."
      features: ["height (cm)", "foliage (leaves)"]
      data: [[22, 21], [15, 15], [15, 18], [18, 23], [15, 13]]
      divisor: n-1
      table: false
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, meaning: 2, evr: 1}
    answer:
      forecast: rising
      mean: [17, 18]
      covariance: [[19/2, 9], [9, 17]]
      eigenvalues: [23, 7/2]
      pc1: [2/sqrt(13), 3/sqrt(13)]
      meaning: b
      evr: [46/53, 7/53]

  - id: 8
    student: s042
    cell: H
    problem:
      eigenvalues: [168/5, 61/5, 27/10, 4/5, 2/5, 3/10]
      threshold: 0.95
    marks: {forecast: 1, trace: 1, evr: 1, cumulative: 2, k: 2}
    answer:
      forecast: yes
      trace: 50
      evr: [0.672, 0.244, 0.054, 0.016, 0.008, 0.006]
      cumulative: [0.672, 0.916, 0.97, 0.986, 0.994, 1]
      k: 3

  - id: 9
    student: s042
    cell: I
    problem:
      data: [[4, 8], [1, 6], [8, 6], [11, 3], [1, 7]]
      divisor: n-1
    marks: {forecast: 1, centered: 1, covariance: 2, singular_values: 3, eigenvalues: 2, pc1: 2, evr: 1}
    answer:
      forecast: falling
      centered: [[-1, 2], [-4, 0], [3, 0], [6, -3], [-4, 1]]
      covariance: [[39/2, -6], [-6, 7/2]]
      singular_values: [sqrt(86), sqrt(6)]
      eigenvalues: [43/2, 3/2]
      pc1: [3/sqrt(10), -1/sqrt(10)]
      evr: [43/46, 3/46]

  - id: 10
    student: s042
    cell: J
    problem:
      data: [[0, 3, 7], [7, 9, 4], [4, 11, 3], [0, 13, 5], [4, 9, 1]]
      candidate: [3, -2, -1]
      divisor: n-1
    marks: {mean: 1, covariance: 3, cu: 2, trace: 1, verdict: 2}
    answer:
      mean: [3, 9, 4]
      covariance: [[9, 2, -4], [2, 14, -4], [-4, -4, 5]]
      cu: [27, -18, -9]
      trace: 28
      verdict: lesser

  - id: 11
    student: s042
    cell: K
    problem:
      data: [[1, 1], [6, 5], [9, 11], [6, 8], [8, 10]]
      divisor: n-1
    marks: {forecast: 1, covariance: 2, eigenvalues: 2, pc1: 1, projected: 3, projected_covariance: 1, reconstruction: 3, error: 1}
    answer:
      forecast: rising
      covariance: [[19/2, 12], [12, 33/2]]
      eigenvalues: [51/2, 1/2]
      pc1: [3/5, 4/5]
      projected: [[-39/5, -2/5], [-8/5, 6/5], [5, 0], [4/5, -3/5], [18/5, -1/5]]
      projected_covariance: [[51/2, 0], [0, 1/2]]
      reconstruction: [[33/25, 19/25], [126/25, 143/25], [9, 11], [162/25, 191/25], [204/25, 247/25]]
      error: 1/2

  - id: 12
    student: s042
    cell: L
    problem:
      data: [[9, 6], [11, 8], [4, 2], [6, 4], [10, 5]]
      divisor: n-1
      working:
        mean: [10, 6.25]
        covariance: [[13.5, 9.125], [9.125, 6.953]]
        eigenvalues: [19.921, 0.532]
        pc1: [0.818, 0.575]
        scores: [-0.962, 1.824, -7.353, -4.566, -0.719]
        evr: [0.974, 0.026]
    marks: {first_error: 2, correction: 3}
    answer:
      first_error: mean
      correction: [8, 5]

  - id: 13
    student: s042
    cell: M
    problem:
      eigenvalues: [15, 25]
      components: [[2, 1], [1, -2]]
      mean: [6, 8]
      point: [7, 12]
      unit: true
      keep: 1
    marks: {pc1: 2, new_centered: 1, new_scores: 2, new_reconstruction: 2, new_error: 1, retained: 1}
    answer:
      pc1: [1/sqrt(5), -2/sqrt(5)]
      new_centered: [1, 4]
      new_scores: [-7/sqrt(5)]
      new_reconstruction: [23/5, 54/5]
      new_error: 36/5
      retained: 5/8

  - id: 14
    student: s042
    cell: "N"
    problem:
      text: "A magazine compares 25 models of car."
      features: [power, speed, mass, economy, comfort, safety]
      sdev: [1.5588, 1.2621, 1.0578, 0.5683, 0.5244, 0.5099]
      components: [[0.311, 0.254, -0.453, 0.455, 0.416, 0.504], [0.615, 0.656, 0.286, -0.189, -0.264, -0.063], [0.049, 0.032, -0.45, 0.521, -0.559, -0.459]]
      threshold: 0.9
      standardize: true
      keep: 2
      printed: summary
      choices: [
        {rule: elbow, options: [1, 2, 3]},
        {rule: drivers, about: [2], options: ["4 6", "1 3", "1 2", "4 5"]},
        {rule: sign, about: [2, 3, 2], options: [positive, negative, depends]},
        ]
    marks: {evr: 1, retained: 1, k: 1, kaiser: 1, choice1: 1, choice2: 1, choice3: 1}
    answer:
      evr: [0.405000, 0.265500, 0.186500, 0.0538333, 0.0458333, 0.0433333]
      retained: 0.6705
      k: 4
      kaiser: 3
      choice1: c
      choice2: c
      choice3: c

  - id: 15
    student: s042
    cell: O
    problem:
      data: [[25, 48], [26, 54], [29, 33], [37, 64], [40, 50], [41, 34], [43, 36], [49, 48], [50, 60], [53, 62], [55, 45], [57, 72], [65, 47], [66, 67], [70, 53], [70, 75], [78, 53], [79, 79], [82, 59], [85, 60]]
      divisor: n-1
      choices: [
        {rule: arrow, about: [1], options: ["[-2, -1]", "[3, -1]", "[-1, -3]", "[-1, 2]"]},
        {rule: cloud_matrix, options: ["[[357, 126], [126, 168]]", "[[168, 126], [126, 357]]", "[[357, -126], [-126, 168]]", "[[168, -126], [-126, 357]]"]},
        {rule: cloud_share, options: [80, 95, 99]},
        {rule: classes, about: [AABABBABBAABBAABBBAA], options: [first, second, neither]},
        {rule: outlier, about: ["[162, 109]"], options: [turns, gains, loses]},
        ]
    marks: {choice1: 1, choice2: 1, choice3: 1, choice4: 1, choice5: 1}
    answer:
      choice1: a
      choice2: a
      choice3: a
      choice4: c
      choice5: b

  - id: 16
    student: s042
    cell: P
    problem:
      covariance: [[7, -8], [-8, 19]]
      change: {kind: repeat, by: 2, samples: 7, divisor: n}
    marks: {effect: 2, covariance: 2, eigenvalues: 2, pc1: 2}
    answer:
      effect: neither
      covariance: [[7, -8], [-8, 19]]
      eigenvalues: [23, 3]
      pc1: [1/sqrt(5), -2/sqrt(5)]

  - id: 17
    student: s042
    cell: Q
    problem:
      choices: [
        {rule: concept, about: [covariance-of-scores], options: ["true", "false"], seal: "c2528c87"},
        {rule: concept, about: [equal-variances], options: ["true", "false"], seal: "5329a5d6"},
        {rule: concept, about: [one-outlier], options: ["true", "false"], seal: "4015a629"},
        {rule: concept, about: [share-of-pc1], options: [x01ffc, x6eb1c, xca33e, x7630b], seal: "a1297f5e"},
        ]
    marks: {choice1: 1, choice2: 1, choice3: 1, choice4: 2}
    answer:
      choice1: true
      choice2: false
      choice3: false
      choice4: d
