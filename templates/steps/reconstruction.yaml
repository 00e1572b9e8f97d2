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
