title: What PC1 means
question: What does PC1 say about the data?
options:
  a: the two features rise together, and {feature_1} has the larger weight
  b: the two features rise together, and {feature_2} has the larger weight
  c: the two features move in opposite directions, and {feature_1} has the larger weight
  d: the two features move in opposite directions, and {feature_2} has the larger weight
hint: PC1's signs tell whether the features move together, and its sizes which weighs more.
solution:
  # {first}, {second} and {feature} are features' names.
  weights: PC1 gives {first} the weight ${first_weight}$ and {second} the weight ${second_weight}$.
  same_sign: The signs are the same, so along PC1 the two rise together.
  opposite_signs: The signs are opposite, so along PC1 one rises as the other falls.
  barely_larger_weight: >-
    The sizes of the weights agree in the digits shown, but that of {feature} is slightly the larger, because its
    variance is.
  larger_weight: >-
    Ignoring signs, the weight of {feature} is the larger: in the units given, it changes more along PC1.
