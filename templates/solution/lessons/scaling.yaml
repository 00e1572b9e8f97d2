follows_units: PCA of the raw data follows the units.
dominant_feature: >-
  Most of the raw variance belongs to {feature}, simply because its numbers are more spread out.
raw: >-
  The raw PC1 is about ${raw_pc1}$ and holds ${raw_share}$ of the variance; measuring a feature in other units
  can change both.
raw_on_a_line: >-
  The raw PC1 is about ${raw_pc1}$, and measuring a feature in other units would turn it. It would still hold
  all the variance, because the points lie on one line.
raw_tied: >-
  Here several raw directions tie for PC1, each with ${raw_share}$ of the variance; measuring a feature in other
  units can break the tie.
lesson: >-
  After standardizing, every feature has variance 1, only the correlations matter, and PC1 holds ${share}$ in any
  units. Standardize when the features' scales cannot be compared.
