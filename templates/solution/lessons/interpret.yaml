lesson: >-
  An eigenvalue says how much a component matters, and the weights say what it measures. The rules for how many to keep
  are rules of thumb, and need not agree. Another program may flip a component, and all its scores with it.
