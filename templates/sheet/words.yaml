# The sentences of a sheet, in Markdown. Each step's question is in its table in steps/.
precision: Give each answer exactly (fractions and roots are welcome) or to at least {decimals} decimal places.
choices: For a choice, give one of the words offered. The name in brackets after a part is its line in `answer.yaml`.
total:
  one: "Total:&nbsp;{count}&nbsp;mark."
  other: "Total:&nbsp;{count}&nbsp;marks."
problem: Problem {number}
answer_with: Answer {words}.

# The cover of a paper for a hall.
exam:
  working: Show your working in the space under each part, and write your final answer in its box.
  boxes: Write each final answer in its box.
  choices: For a choice, mark one of the options offered.
  name: Write your name on every page.
  problem: Problem
  marks: Marks
  awarded: Awarded
  total: Total

# The statement of a problem.
centered: The data are already centered.
undivided: "Use the divisor 1 for variances and covariances: leave the sums undivided."
divisor: Use the divisor ${divisor}$ for variances and covariances.
standardize: "Standardize the features: unless a part says otherwise, the PCA is that of the correlation matrix ${sym_correlation}$."
arrange: |-
  Arrange these values as a data matrix ${sym_data}$ whose rows are the samples, with the columns in this order:
  {columns}.
table:
  one: |-
    The table gives the data matrix ${sym_data}$. Its rows are ${sym_rows} = {rows}$ samples, and its
    columns are ${sym_features} = {count}$ feature.
  other: |-
    The table gives the data matrix ${sym_data}$. Its rows are ${sym_rows} = {rows}$ samples, and its
    columns are ${sym_features} = {count}$ features.
plotted: The plot shows {rows} samples of two features.
plotted_twice: The first plot shows {rows} samples of two features. Leave the outlier out unless a part mentions it.
by_eye: Both axes have the same scale, and the features are not standardized. Judge by eye.
sample: Sample
left_out: The table leaves out the last {count} features.
named_covariance: "The features {names} have this covariance matrix:"
covariance: "A data set with ${sym_features} = {count}$ features has this covariance matrix:"
eigenvalues:
  unscaled: "The covariance matrix ${sym_covariance}$ of a data set has these {count} eigenvalues:"
  standardized: "The correlation matrix ${sym_correlation}$ of a data set has these {count} eigenvalues:"
named_correlation: "The features {names} have this correlation matrix:"
correlation: "A data set with ${sym_features} = {count}$ features has this correlation matrix:"
singular_values:
  unscaled: "A centered data matrix ${sym_centered}$ with {count} features has these singular values:"
  standardized: "A standardized data matrix ${sym_standardized}$ with {count} features has these singular values:"
samples: There are ${sym_rows} = {rows}$ samples.
components:
  unscaled:
    one: The table gives the first principal component of a data set.
    other: The rows of the table are the first {count} principal components of a data set.
  standardized:
    one: The table gives the first principal component of a standardized data set.
    other: The rows of the table are the first {count} principal components of a standardized data set.
eigenpairs:
  unscaled: Each row of the table gives an eigenvalue of a covariance matrix ${sym_covariance}$, and then an eigenvector for it.
  standardized: Each row of the table gives an eigenvalue of a correlation matrix ${sym_correlation}$, and then an eigenvector for it.
unit_rows:
  one: It has length 1.
  other: Each vector has length 1.
unscaled_rows:
  one: It has not been scaled to length 1.
  other: The vectors need not have length 1.
printed:
  unscaled: A PCA is run on the covariance matrix.
  standardized: A PCA is run on the standardized features.
  table: The table gives each feature's weight in the leading components.
  program: "This is the output of {program}:"
eigenvalues_are: Its eigenvalues are {values}.
feature: Feature
component: Component
eigenvalue: Eigenvalue
pc: PC{number}
mean: The mean of the data is ${mean}$.
std: The features have the standard deviations ${std}$.
known_eigenvalues: Its eigenvalues are ${first}$ and ${second}$.
known_pc1: Its first principal component (PC1) points along ${direction}$.
after_the_change: Every part below is about the PCA after this change, whose covariance matrix is ${sym_covariance}$.
concepts: >-
  A statement or an option is right only if it holds for every data set that it describes. Unless it says otherwise,
  there are at least two features, the samples are not all the same, and the PCA is that of the covariance matrix.
  Components have length 1, are perpendicular, and are numbered from the largest eigenvalue down. Scores are
  measured from the mean.
point: A new sample is ${point}$.
candidate: Somebody claims that ${candidate}$ points along the first principal component.
hints:
  eigenvalue: "Hint: one eigenvalue of ${matrix}$ is ${formula}$."
  polynomial: "Hint: the characteristic polynomial is ${formula}$."
  raw_eigenvalue: "Hint: the largest eigenvalue of the covariance matrix ${sym_covariance}$ is ${formula}$."
working: A student worked this problem, rounding each result. They made one mistake and carried it forward.
unit: A principal component must have length 1.
step: Step
result: The student's result
