# {first}, {second} and {feature} are features' names.
weights: PC1 gives {first} the weight ${first_weight}$ and {second} the weight ${second_weight}$.
same_sign: The signs are the same, so along PC1 the two rise together.
opposite_signs: The signs are opposite, so along PC1 one rises as the other falls.
larger_weight: >-
  Ignoring signs, the weight of {feature} is the larger: in the units given, it changes more along PC1.
