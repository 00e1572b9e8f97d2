title: Standard deviations of the components
question: Find the standard deviation of the scores on each component, largest first.
quiz:
  label: "PC{number}:"
  type_only: Type only the value for PC{row}.
hint: An eigenvalue is the variance along its component, so take its square root.
solution:
  method: An eigenvalue is the variance of the scores on its component, so their standard deviation is its root.
  importance: "Software prints these beside the shares, as the importance of the components:"
  component: Component
  deviation: Standard deviation
  share: Share of variance
  cumulative: Cumulative share
  pc: PC{number}
