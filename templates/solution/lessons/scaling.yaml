follows_units: PCA of the raw data follows the units.
dominant_feature: >-
  Most of the raw variance belongs to {feature}, simply because its numbers are more spread out.
lesson: >-
  The raw PC1 is about ${raw_pc1}$ and holds ${raw_share}$ of the variance; measuring a feature in other units
  would change both. After standardizing, every feature has variance 1, only the correlations matter, and PC1
  holds ${share}$ in any units. Standardize when the features' scales cannot be compared.
