format: 2
sheet: XXB-GWN
language: de
options: {
  cells: "G,Q",
  count: 1,
  seed: 1,
  level: medium,
  features: 2,
  divisor: n-1,
  given: data,
  format: md,
  paper: a4,
  language: de,
  symbols: default,
  }
exercises:
  - id: 1
    cell: G
    problem:
      text: "An fünf Sommertagen betrug die Mittagstemperatur 35, 24, 26, 26 und 29 °C. An diesen Tagen verkaufte ein Café, in derselben Reihenfolge, 47, 40, 41, 42 und 45 Eisgetränke."
      features: ["Temperatur (°C)", "Absatz (Getränke)"]
      data: [[35, 47], [24, 40], [26, 41], [26, 42], [29, 45]]
      divisor: n-1
      table: false
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, meaning: 2, evr: 1}
    answer:
      forecast: rising
      mean: [28, 43]
      covariance: [[37/2, 12], [12, 17/2]]
      eigenvalues: [53/2, 1/2]
      pc1: [3/sqrt(13), 2/sqrt(13)]
      meaning: a
      evr: [53/54, 1/54]

  - id: 2
    cell: Q
    problem:
      choices: [
        {rule: concept, about: [standardized-pc1], options: ["true", "false"], seal: "5b08995b"},
        {rule: concept, about: [one-pc1], options: ["true", "false"], seal: "cad6360e"},
        {rule: concept, about: [above-the-mean], options: ["true", "false"], seal: "f502b192"},
        {rule: concept, about: [matrix-of-scores], options: [x9eb44, xe4641, xdd15f, xcd9b6], seal: "e3e78f50"},
        ]
    marks: {choice1: 1, choice2: 1, choice3: 1, choice4: 2}
    answer:
      choice1: false
      choice2: false
      choice3: false
      choice4: b
