title: Share from the plot
hint: Compare the cloud's length with its breadth. Variance goes with the square of the spread.
question: What share of the variance does PC1 explain?
option: about {percent}%
solution:
  reason: >-
    The cloud spreads about ${ratio}$ times as far along PC1 as across it. Variance goes with the square of the
    spread, so the share is ${estimate}$.
