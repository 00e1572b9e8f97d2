title: Score of the new point
question: Find the new sample's score on your unit-length PC1, treating it as the data were treated.
quiz:
  type_only: Type only the absolute value of that number.
hint: Subtract the mean from the point, and multiply by the unit PC1.
mistakes:
  not-centered: Subtract the mean of the data from the new point before you project it.
  sign-slip: Its sign disagrees with the PC1 that is used elsewhere in this problem. Keep to one PC1.
solution:
  project: >-
    The score is the dot product of ${point}$ with the unit vector ${sym_component}_1$. With the opposite PC1
    it changes sign.
