# Type each answer after its colon, save this file, and hand it in.
# To see whether every answer can be read, run: pcacheck answer.yaml
# Exact values (17/83, 2*sqrt(19), (1+sqrt(23))/7) and decimals (at least 3 places) both work.
# The examples only show the form. Leave a part empty if you cannot do it.
format: 2
sheet: NDH-GJH
graded: true
exercises:
  - id: 1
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

  - id: 3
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
