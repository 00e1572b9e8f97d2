title: The new point, rebuilt
question:
  one: Reconstruct the new sample from PC1 alone, in the original units.
  other: Reconstruct the new sample from the first {count} components, in the original units.
quiz:
  label: "{feature}:"
  type_only: Type only the value for {feature}.
hint: Multiply each kept score by its unit component and add these up. Undo any standardizing, and add the mean.
mistakes:
  not-centered: The mean is missing. Center before projecting, and add it back after.
  not-standardized: >-
    A standardizing is missing, or is not undone. After projecting, multiply each feature by its standard deviation,
    and add the mean.
solution:
  method:
    one: Multiply the unit PC1 by its score.
    other: Multiply each kept unit component by its score, and add these up.
  restore:
    unscaled: "That is measured from the mean, so add the mean back:"
    standardized: "That is in standard deviations from the mean, so multiply by those and add the mean back:"
