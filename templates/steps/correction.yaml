title: The correction
question: Give the right result of that step.
typing:
  file: "in the form of that step: a number 17/83, a list [17/83, -1.234] or rows [[17/83, -1.234], ...]"
  page: A number, a list 1, 2 or rows [[1, 2], [3, 4]]
hint: Find the first wrong step, and work it again from the steps before it.
solution:
  see_above: The right result is the one worked out above.
