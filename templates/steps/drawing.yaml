title: Drawing
question: On the plot of the samples, draw PC1 and PC2 as arrows from the mean, and label them.
typing:
  file: draw on the sheet, or describe your arrows here; it is marked by hand
  page: Draw on paper, or describe your arrows here. It is marked by hand.
solution: >-
  Both arrows start at the mean, near ${mean}$. PC1 runs along the widest spread, at about {angle}° to the horizontal
  axis, and PC2 is perpendicular to it. Either arrow may be reversed, and may have any length.
