title: Largest weights
hint: Compare the sizes of the weights in that component, whatever their signs.
question: Which two features contribute most to PC{number}?
solution:
  reason: >-
    The size of a weight counts, and not its sign. The largest in PC{number} are ${first_weight}$ for {first} and
    ${second_weight}$ for {second}.
