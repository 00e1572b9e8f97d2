title: What PC1 means
question: What does PC1 say about the data?
options:
  a: the two features rise together, and {feature_1} has the larger weight
  b: the two features rise together, and {feature_2} has the larger weight
  c: the two features move in opposite directions, and {feature_1} has the larger weight
  d: the two features move in opposite directions, and {feature_2} has the larger weight
hint: PC1's signs tell whether the features move together, and its sizes which weighs more.
