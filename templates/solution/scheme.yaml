# The marking scheme of an exam with several versions.
rules: >-
  **Marking.** A component may have either sign and, unless length 1 was asked, any length; the scores on it
  may all change sign together. Below a direction stands its unit vector. Components and scores are shortened
  here: the solutions have more decimals. Under a tie (\*), any perpendicular directions of the eigenspace are
  right, and the scores follow them. Give full marks for a part that is rightly worked from the student's own
  earlier error, unless that error made it trivial.
heading:
  one: Problem {number} ({count} mark)
  other: Problem {number} ({count} marks)
version_column: Version
marks_row: Marks
