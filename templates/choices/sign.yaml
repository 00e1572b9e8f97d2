title: Sign of a score
hint: Multiply the sign of each weight by the sign of that feature's deviation from the mean. Do the two terms agree?
question: >-
  A sample is above the mean in {first}, below it in {second}, and at the mean in every other feature.
  With the signs as printed, what is its score on PC{number}?
options:
  positive: certainly positive
  negative: certainly negative
  depends: it could be either
solution:
  reason: >-
    A score adds up each weight times the sample's deviation from the mean. Here that is ${first_weight}$ times a positive
    number for {first}, plus ${second_weight}$ times a negative number for {second}.
  positive: Nothing in this sum is negative.
  negative: Nothing in this sum is positive.
  depends: The two terms have opposite signs, so the sizes of the deviations decide.
