title: Correlations with PC1
question: Find the correlation of the PC1 scores with each feature.
quiz:
  label: "{feature}:"
  type_only: Type only the absolute value of the value for {feature}.
hint: Multiply each weight of the unit PC1 by √λ, and divide by that feature's deviation.
