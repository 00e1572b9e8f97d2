# What is impossible in a problem's givens.
threshold: The threshold is {threshold}, but a share is above 0 and at most 1 (100%).
negative_given: The eigenvalue {value} is negative, but an eigenvalue is a variance.
all_zero: Every eigenvalue is zero, so there is no variance to explain.
one_sample: The data have one sample, and one point has no spread.
nothing_varies: Nothing varies, so there is no variance to explain.
negative_variance: The variance of feature {feature} is {value}, but none can be negative.
constant: "Feature {feature} is constant, so it cannot be standardized: its deviation is zero."
negative_eigenvalue: >-
  The covariance matrix has the negative eigenvalue {value}, so no data can have it: a covariance is too large for
  its variances.
not_square:
  covariance: The covariance matrix is {rows} × {columns}, but it must be square.
  correlation: The correlation matrix is {rows} × {columns}, but it must be square.
not_symmetric:
  covariance: >-
    The covariance matrix is not symmetric: row {row}, column {column} is {value}, but row {column}, column {row} is
    {mirror}.
  correlation: >-
    The correlation matrix is not symmetric: row {row}, column {column} is {value}, but row {column}, column {row} is
    {mirror}.
diagonal_not_one: The correlation of feature {feature} with itself is {value}, but it must be 1.
correlation_over_one: One correlation is {value}, but a correlation lies between −1 and 1.
impossible_correlations: >-
  The correlation matrix has the negative eigenvalue {value}, so no data can have these correlations together.
negative_singular_value: The singular value {value} is negative, but a singular value is a length.
too_few_samples: "{positive} components have variance, which takes more than {samples} samples."
too_many_components: There are {count} components, but only {features} features. Each row is one component.
zero_component: Row {row} of the components is zero, so it has no direction.
not_perpendicular: >-
  Rows {first} and {second} of the components have the dot product {product}, but components are perpendicular.
  Each row is one component.
std_not_positive: One standard deviation is {value}, but standardizing needs each to be above zero.
zero_direction: The direction is the zero vector, which points nowhere.
