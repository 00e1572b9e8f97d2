title: Score of the new point
question: A new sample is ${point}$. Find its score on your unit-length PC1, treating it as the data were treated.
quiz:
  type_only: Type only the absolute value of that number.
hint: Subtract the mean from the point, and multiply by the unit PC1.
mistakes:
  not-centered: Subtract the mean of the data from the new point before you project it.
  sign-slip: Its sign disagrees with your scores. Use the same PC1 for both.
solution:
  center: >-
    Treat the new sample exactly as the data were treated. First subtract the mean of the original data:
  standardize: Then divide by the same standard deviations, which gives ${point}$.
  project: >-
    Its score is the dot product with the unit vector ${sym_component}_1$. With the opposite PC1 it changes
    sign.
