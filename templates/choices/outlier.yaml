title: Effect of the outlier
hint: >-
  A sample adds to the variance by its squared distance from the mean. See how far out the outlier lies, and in which
  direction.
question: The second plot adds one outlier to the samples. What does that do to PC1?
options:
  turns: it turns by more than 45°
  gains: it hardly turns, and its share of the variance rises
  loses: it hardly turns, and its share of the variance falls
solution:
  squares: Each sample adds to the variance by its squared distance from the mean.
  turns: The outlier lies so far to the side that it outweighs the whole cloud. PC1 turns toward it, by about {angle}°.
  gains: The outlier lies along PC1, and adds variance there. PC1's share rises from ${before}$ to ${after}$.
  loses: >-
    The outlier lies to the side, but too close to outweigh the whole cloud. It adds variance along PC2, so PC1's share
    falls from ${before}$ to ${after}$.
