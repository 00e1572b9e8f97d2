title: Reconstruction
question:
  one: Reconstruct every sample from PC1 alone, in the original units and with the mean added back.
  other: Reconstruct every sample from the first {count} components, in the original units and with the mean added back.
quiz:
  heading: "{feature}"
  type_only: Type only the entry in row {row}, column {column}.
hint: Multiply each kept score by its unit component, add these up, and add the mean.
mistakes:
  not-centered: The mean is missing. Center before projecting, and add it back after.
solution:
  # `one` and `other` are chosen by the number of components kept.
  method:
    one: >-
      Start at the mean, and move along PC1 by the sample's score: that is, add the score times the unit vector.
    other: >-
      Start at the mean, and move along each kept component by the sample's score: that is, add the score times
      the unit vector.
  method_standardized: >-
    For each kept component, multiply the unit vector by the sample's score. Add these up, multiply each feature
    by its standard deviation, and add the mean back.
  whole_numbers:
    one: >-
      The same step is a multiple of the whole-number direction, which is easier. The multiple is the centered
      sample's dot product with that direction, divided by {squared_lengths}.
    other: >-
      The same step is a multiple of the whole-number direction of that component, which is easier. The multiple
      is the centered sample's dot product with that direction, divided by {squared_lengths}.
