title: Drawing
question: On the plot of the samples, draw PC1 and PC2 as arrows from the mean, and label them.
typing:
  file: draw on the sheet, or describe your arrows here; it is marked by hand
  page: Draw on paper, or describe your arrows here. It is marked by hand.
solution:
  model: >-
    Both arrows start at the mean. PC1 runs along the widest spread, and PC2 is perpendicular to it. Either arrow may
    be reversed, and may have any length. The solution's figure shows them.
