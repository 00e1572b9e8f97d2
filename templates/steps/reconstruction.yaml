hint: Multiply each kept score by its unit component, add these up, and add the mean.
mistakes:
  not-centered: The mean is missing. Center before projecting, and add it back after.
