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
solution:
  over_half_rule: >-
    PC1 holds more than half of the variance exactly when its eigenvalue exceeds all the others together.
  over_half: Here that is ${largest}$ against ${others}$, so it does.
  not_over_half: Here that is ${largest}$ against ${others}$, so it does not.
  # {first} and {second} are features' names. The first goes on the horizontal axis.
  from_covariance: The covariance of {first} and {second} is ${covariance}$, and its sign gives the trend.
  sketch: Sketch {second} against {first}. From left to right the points are {points}.
  plot: Plot {second} against {first}.
  flat: There is no overall slope.
  flat_expect_zero: >-
    There is no overall slope: the rises and the falls cancel, so expect these two features to have a covariance
    of zero.
  constant: >-
    There is no trend, because {feature} never changes. So expect these two features to have a covariance of
    zero.
  upward: The trend is upward.
  downward: The trend is downward.
  weakly_upward: The trend is upward, but it is weak.
  weakly_downward: The trend is downward, but it is weak.
  expect_positive: So expect a positive covariance.
  expect_negative: So expect a negative covariance.
  expect_positive_pair: So expect a positive covariance between these two features.
  expect_negative_pair: So expect a negative covariance between these two features.
  same_sign: PC1 follows the trend, so its two entries should have the same sign.
  opposite_signs: PC1 follows the trend, so its two entries should have opposite signs.
