title: The new point, prepared
question:
  unscaled: Center the new sample.
  standardized: Standardize the new sample.
quiz:
  label: "{feature}:"
  type_only: Type only the value for {feature}.
hint: Subtract the mean of the data. If the features were standardized, divide each by its standard deviation too.
mistakes:
  not-centered: Subtract the mean of the data from the new point.
  not-standardized: The features were standardized, so divide each difference by its standard deviation.
solution:
  center: >-
    Treat the new sample exactly as the data were treated. Subtract the mean of the original data:
  standardize: >-
    Then divide each feature by its standard deviation in those data:
