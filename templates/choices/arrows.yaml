title: Correlation in the biplot
hint: Look at the angle between the two arrows. Its cosine is roughly the correlation.
question: Judging by the biplot, what is the correlation of {first} and {second}?
options:
  together: clearly positive
  unrelated: close to zero
  opposed: clearly negative
solution:
  reason: >-
    Their arrows are about {angle}° apart. Long arrows that point the same way suggest a positive correlation, opposite
    ones a negative correlation, and a right angle none. That is only a guide, since the biplot leaves out the later components.
