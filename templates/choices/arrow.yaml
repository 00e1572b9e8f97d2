title: Components in the plot
hint: PC1 lies along the cloud's widest spread, and PC2 at a right angle to it. Either way along the line will do.
question: Which arrow can be PC{number}?
option: arrow {letter}
solution:
  reason: >-
    PC1 runs along the widest spread, at about {angle}° to the horizontal axis, and PC2 is perpendicular to it. Arrow
    {letter} lies on the line of PC{number}. A component's sign is free, so the opposite arrow would be right too.
