title: Elbow rule
hint: Find where the eigenvalues level off, and count the components before that flat tail.
question: The elbow rule keeps the components that stand clearly above the flat tail of the scree plot. How many does it keep?
option:
  one: "{count} component"
  other: "{count} components"
solution:
  reason: >-
    From PC{kept} to PC{next} the eigenvalue drops by ${drop}$, and after that never by more than ${later}$ at a time.
    So the flat tail begins at PC{next}, which is not kept.
