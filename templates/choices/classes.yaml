title: Separating the classes
hint: Project the points onto each component in turn, and see whether the classes overlap there.
question: On which component's scores can one threshold separate the two classes?
options:
  first: only PC1
  second: only PC2
  neither: neither
solution:
  first: The classes lie at opposite ends of the cloud. Projected onto PC1 they stay apart, and on PC2 they mix.
  second: The classes lie side by side along the cloud. Projected onto PC1 they mix, and on PC2 they stay apart.
  neither: The classes mix both along the cloud and across it.
  moral: PCA does not see the classes, so the direction of most variance need not separate them.
