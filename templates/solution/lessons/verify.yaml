lesson: >-
  Checking a component is far quicker than finding one, but it takes two tests. First,
  ${matrix} {sym_candidate}$ must be a multiple of ${sym_candidate}$ in every entry. Second, that multiple
  must be the largest eigenvalue. Passing the first test alone only makes it some component.
