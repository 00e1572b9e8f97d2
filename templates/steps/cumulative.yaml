title: Cumulative shares
question: "Find the cumulative shares of the variance: that of the first component, of the first two, and so on to all of them."
quiz:
  label: ${sym_cumulative}_{{number}} =$
  last: The last, ${sym_cumulative}_{{number}} =$ 1, is not asked.
  type_only:
    one: Type only the share of the first component.
    other: Type only the share of the first {count}.
  as_correction:
    one: "{title}: the share of the first component."
    other: "{title}: the share of the first {count}."
hint: Add up the shares from the largest down. The last sum is the whole.
solution:
  method: >-
    Keep a running total of the eigenvalues, largest first, and divide it by the total variance, ${total}$.
