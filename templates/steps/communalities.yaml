title: Communalities
question:
  one: "Find each feature's communality on PC1: the part of its variance that PC1 accounts for, which is its squared loading."
  other: "Find each feature's communality on the first {count} components: the part of its variance that they account for, which is the sum of its squared loadings."
quiz:
  label: "{feature}:"
  type_only: Type only the value for {feature}.
hint: A loading is a unit weight times √λ. For each feature, add up its squared loadings on the kept components.
solution:
  loadings: "A loading is a weight of a unit component times the root of its eigenvalue. Those on the kept components are:"
  method: Add up the squares along each feature's row.
