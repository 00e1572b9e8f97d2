# Type each answer after its colon, save this file, and run: pcacheck answer.yaml
# Exact values (17/83, 2*sqrt(19), (1+sqrt(23))/7) and decimals (at least 3 places) both work.
# The examples only show the form. Leave a part empty if you cannot do it.
format: 2
sheet: FRR-4VD
student: s042
name: "Student One"
exercises:
  - id: 1
    problem:
      data: [[10, 4], [14, 8], [11, 10], [4, 5], [11, 8]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (f) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc2:
      # (g) one of: yes, no
      unique:
      # (h) 5 numbers, one for each sample, like [17/83, -1.234, sqrt(19), ...], or with one divisor: [17, -56, 83, ...]/sqrt(19)
      scores:
      # (i) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 2
    problem:
      data: [[2, 9], [11, 9], [8, 9], [7, 4], [7, 14]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (f) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc2:
      # (g) one of: yes, no
      unique:
      # (h) 5 numbers, one for each sample, like [17/83, -1.234, sqrt(19), ...], or with one divisor: [17, -56, 83, ...]/sqrt(19)
      scores:
      # (i) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 3
    problem:
      data: [[4, 4], [8, 7], [12, 10], [20, 16], [16, 13]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (f) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc2:
      # (g) one of: yes, no
      unique:
      # (h) 5 numbers, one for each sample, like [17/83, -1.234, sqrt(19), ...], or with one divisor: [17, -56, 83, ...]/sqrt(19)
      scores:
      # (i) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 4
    problem:
      data: [[5, 9], [7, 7], [4, 4], [2, 6], [2, 9]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (f) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc2:
      # (g) one of: yes, no
      unique:
      # (h) 5 numbers, one for each sample, like [17/83, -1.234, sqrt(19), ...], or with one divisor: [17, -56, 83, ...]/sqrt(19)
      scores:
      # (i) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 5
    problem:
      data: [[2, 6], [7, 6], [14, 4], [5, 6], [2, 8]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, pc2: 1, unique: 1, scores: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (f) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc2:
      # (g) one of: yes, no
      unique:
      # (h) 5 numbers, one for each sample, like [17/83, -1.234, sqrt(19), ...], or with one divisor: [17, -56, 83, ...]/sqrt(19)
      scores:
      # (i) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 6
    problem:
      data: [[80, 6], [90, 8], [40, 4], [80, 4], [60, 3]]
      divisor: n-1
      standardize: true
      hints: [raw_eigenvalue]
    marks: {forecast: 1, mean: 1, covariance: 2, raw_pc1: 2, correlation: 2, eigenvalues: 2, pc1: 1, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      raw_pc1:
      # (e) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      correlation:
      # (f) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (g) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (h) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 7
    problem:
      text: "A gardener measures five basil plants. They are 22, 15, 15, 18 and 15 cm tall. In the same order, they have 21, 15, 18, 23 and 13 leaves."
      features: ["height (cm)", "foliage (leaves)"]
      data: [[22, 21], [15, 15], [15, 18], [18, 23], [15, 13]]
      divisor: n-1
      table: false
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, meaning: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 numbers, like [17/83, -1.234]
      mean:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (f) one of: a, b, c, d
      meaning:
      # (g) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 8
    problem:
      eigenvalues: [168/5, 61/5, 27/10, 4/5, 2/5, 3/10]
      threshold: 0.95
    marks: {forecast: 1, trace: 1, evr: 1, cumulative: 2, k: 2}
    answer:
      # (a) one of: yes, no
      forecast:
      # (b) one number, like 17/83
      trace:
      # (c) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:
      # (d) 6 numbers, like [17/83, -1.234, sqrt(19), ...]
      cumulative:
      # (e) a whole number
      k:

  - id: 9
    problem:
      data: [[4, 8], [1, 6], [8, 6], [11, 3], [1, 7]]
      divisor: n-1
    marks: {forecast: 1, centered: 1, covariance: 2, singular_values: 3, eigenvalues: 2, pc1: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 5 rows, one for each sample, like [[17/83, -1.234], [sqrt(19), 56], ...]
      centered:
      # (c) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (d) 2 numbers, like [17/83, -1.234]
      singular_values:
      # (e) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (f) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (g) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:

  - id: 10
    problem:
      data: [[0, 3, 7], [7, 9, 4], [4, 11, 3], [0, 13, 5], [4, 9, 1]]
      candidate: [3, -2, -1]
      divisor: n-1
    marks: {mean: 1, covariance: 3, cu: 2, trace: 1, verdict: 2}
    answer:
      # (a) 3 numbers, like [17/83, -1.234, sqrt(19)]
      mean:
      # (b) 3 rows, like [[17/83, -1.234, sqrt(19)], [sqrt(19), 56, 17/83], ...]
      covariance:
      # (c) 3 numbers, like [17/83, -1.234, sqrt(19)]
      cu:
      # (d) one number, like 17/83
      trace:
      # (e) one of: first, lesser, neither
      verdict:

  - id: 11
    problem:
      data: [[1, 1], [6, 5], [9, 11], [6, 8], [8, 10]]
      divisor: n-1
    marks: {forecast: 1, covariance: 2, eigenvalues: 2, pc1: 1, projected: 3, projected_covariance: 1, reconstruction: 3, error: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast:
      # (b) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (c) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (d) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (e) 5 rows, one for each sample, like [[17/83, -1.234], [sqrt(19), 56], ...]
      projected:
      # (f) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      projected_covariance:
      # (g) 5 rows, one for each sample, like [[17/83, -1.234], [sqrt(19), 56], ...]
      reconstruction:
      # (h) one number, like 17/83
      error:

  - id: 12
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
      # (a) one of: mean, covariance, eigenvalues, pc1, scores, evr
      first_error:
      # (b) in the form of that step: a number 17/83, a list [17/83, -1.234] or rows [[17/83, -1.234], ...]
      correction:

  - id: 13
    problem:
      eigenvalues: [15, 25]
      components: [[2, 1], [1, -2]]
      mean: [6, 8]
      point: [7, 12]
      unit: true
      keep: 1
    marks: {pc1: 2, new_centered: 1, new_scores: 2, new_reconstruction: 2, new_error: 1, retained: 1}
    answer:
      # (a) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:
      # (b) 2 numbers, like [17/83, -1.234]
      new_centered:
      # (c) one number for each kept component, separated by commas
      new_scores:
      # (d) 2 numbers, like [17/83, -1.234]
      new_reconstruction:
      # (e) one number, like 17/83
      new_error:
      # (f) one number, like 17/83
      retained:

  - id: 14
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
      # (a) PC1's share, like 17/83 or 0.205 or 20.5%
      evr:
      # (b) one number, like 17/83
      retained:
      # (c) a whole number
      k:
      # (d) a whole number
      kaiser:
      # (e) one of: a, b, c
      choice1:
      # (f) one of: a, b, c, d
      choice2:
      # (g) one of: a, b, c
      choice3:

  - id: 15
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
      # (a) one of: a, b, c, d
      choice1:
      # (b) one of: a, b, c, d
      choice2:
      # (c) one of: a, b, c
      choice3:
      # (d) one of: a, b, c
      choice4:
      # (e) one of: a, b, c
      choice5:

  - id: 16
    problem:
      covariance: [[7, -8], [-8, 19]]
      change: {kind: repeat, by: 2, samples: 7, divisor: n}
    marks: {effect: 2, covariance: 2, eigenvalues: 2, pc1: 2}
    answer:
      # (a) one of: neither, eigenvalues, direction, both
      effect:
      # (b) 2 rows, like [[17/83, -1.234], [sqrt(19), 56]]
      covariance:
      # (c) 2 numbers, like [17/83, -1.234]
      eigenvalues:
      # (d) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1:

  - id: 17
    problem:
      choices: [
        {rule: concept, about: [covariance-of-scores], options: ["true", "false"], seal: "c2528c87"},
        {rule: concept, about: [equal-variances], options: ["true", "false"], seal: "5329a5d6"},
        {rule: concept, about: [one-outlier], options: ["true", "false"], seal: "4015a629"},
        {rule: concept, about: [share-of-pc1], options: [x01ffc, x6eb1c, xca33e, x7630b], seal: "a1297f5e"},
        ]
    marks: {choice1: 1, choice2: 1, choice3: 1, choice4: 2}
    answer:
      # (a) one of: true, false
      choice1:
      # (b) one of: true, false
      choice2:
      # (c) one of: true, false
      choice3:
      # (d) one of: a, b, c, d
      choice4:
