title: What to expect
question:
  data: "Before you calculate: from a sketch of the points, what is the overall trend of {feature_2} against {feature_1}?"
  matrix: "Before you calculate: what is the overall trend of {feature_2} against {feature_1}?"
  spectrum: "Before you calculate: does PC1 alone hold more than half of the total variance?"
options:
  rising: rising
  falling: falling
  flat: flat
  "yes": "yes"
  "no": "no"
hint: Look at the givens again, and compare your forecast with your arithmetic.
