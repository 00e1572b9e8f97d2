title: Scores of the new point
question:
  given:
    one: Find the new sample's score on the unit-length PC1, keeping the sign that the table gives it.
    other: Find the new sample's scores on the first {count} unit-length components, keeping the signs that the table gives them.
  found:
    one: Find the new sample's score on the unit-length PC1, taken with its first non-zero weight positive.
    other: Find the new sample's scores on the first {count} unit-length components, each taken with its first non-zero weight positive.
typing:
  file: one number for each kept component, separated by commas
  page: One number for each kept component, separated by commas
quiz:
  label: "PC{number}:"
  type_only: Type only the score on PC{row}.
hint: Treat the point as the data were treated, and take its dot product with each unit component.
mistakes:
  not-centered: Subtract the mean of the data from the new point before you project it.
  not-standardized: The components are those of standardized features, so standardize the point before you project it.
solution:
  method: A score is the dot product of ${point}$ with a unit component.
  divide_last: It is easiest to multiply by whole numbers first, and to divide by their length last.
  either_sign: With the opposite component a score changes sign, which is equally right.
