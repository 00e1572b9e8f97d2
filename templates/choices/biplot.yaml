title: Samples in the biplot
hint: >-
  Drop each sample at a right angle onto the line of the feature's arrow. Nearness to the arrow's tip does not count.
question: Judging by the biplot, which numbered sample has the highest value of {feature}?
option: sample {number}
solution:
  reason: >-
    Drop each sample at a right angle onto the line of the arrow for {feature}. Sample {number} lands furthest in the
    arrow's direction. As a check, multiply each sample's two scores by this feature's two weights, and add:
    that gives about ${values}$.
