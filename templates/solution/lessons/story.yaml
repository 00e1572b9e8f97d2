arrange: Decide first what the samples are (rows) and what is measured on each (columns).
# {first} and {second} are features' names.
opposed: >-
  Then read PC1 back into the story: it is one combined scale that sets {first} against {second}, and it holds
  ${share}$ of the variance.
together: >-
  Then read PC1 back into the story: it is one combined scale on which {first} and {second} rise together, and
  it holds ${share}$ of the variance.
caution: The weights depend on the units, and they describe a pattern, not a cause.
