# The words in and about figures. What stands in {braces} is filled in. An `_alt` is read out in place of the picture.
feature: feature {number}
standardized: "{feature}, standardized"
pc1: PC1
pc2: PC2
any_direction: PC1?
data: data
mean: mean
projection: projection
new_point: new point
score: "score on {component} ({share})"

cloud_title: The data and their components
line_title: All variance is on one line
tie_title: Equal variance in every direction
ellipse_title: The spread and its components
raw_title: Raw data
standardized_title: Standardized data
scores_title: Scores on PC1 and PC2

points_alt: "A scatter plot of {y} against {x}, with {rows} points and their mean, on equal scales."
ellipse_alt: "An outline of the spread of {y} against {x}, on equal scales."
cloud_alt: PC1 runs along the widest spread, at {angle}° to the horizontal axis, and PC2 is perpendicular to it.
line_alt: All the spread is along PC1, a line at {angle}° to the horizontal axis.
tie_alt: A circle shows that the spread is the same in every direction, so any arrow from its center is a PC1.
projection_alt: Each point is joined at a right angle to its projection on the line of PC1.
scores_alt: "A scatter plot of the {rows} points on equal scales: {y} against {x}."
grid_alt: "An empty grid on which to sketch {y} against {x}."

samples_title: The samples
first_class: class 1
second_class: class 2
samples_alt: "A scatter plot of {y} against {x}, on equal scales."
series_alt: "{name}: {points}."
arrow_alt: "Arrow {letter} starts at the mean and has the direction {direction}."
outlier_title: With an outlier
outlier: outlier
outlier_alt: "The same points, and an outlier at {point}."

scree_title: Variance by component
component: component
share: share of the variance
each: each component
cumulative: cumulative
threshold: "threshold {threshold}"
chosen: k = {k}
scree_alt: "A bar for each component's share of the variance ({shares}), and a line for their running total."
threshold_alt: The total first reaches the threshold of {threshold} at k = {k}.

eigenvalues_title: Scree plot
eigenvalue: eigenvalue
eigenvalues_alt: "A scree plot. From PC1 on, the eigenvalues are about {values}."
biplot_title: Biplot
partial_biplot_title: Biplot, with the longest arrows only
biplot_alt: "A biplot of {rows} samples on PC1 and PC2. An arrow from the origin points along each feature's weights: {arrows}."
numbered_alt: "The numbered samples lie at these scores: {samples}."
place: "{name} ({x}, {y})"
