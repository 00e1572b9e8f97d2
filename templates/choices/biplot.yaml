question: Judging by the biplot, which numbered sample has the highest value of {feature}?
option: sample {number}
reason: >-
  Drop each sample at a right angle onto the line of the arrow for {feature}. Sample {number} lands furthest in the
  arrow's direction. As a check, the two scores times the two weights add up to about ${values}$ for the samples in turn.
