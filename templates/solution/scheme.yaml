# The marking scheme of an exam or a roster.
rules: >-
  **Marking.** A component may have either sign and, unless length 1 was asked, any length; the scores on it
  may all change sign together. Values are shortened here: the solutions have more decimals. Under a tie (\*),
  any perpendicular directions of the eigenspace are right, and the scores follow them. Give full marks for a
  part that is rightly worked from the student's own earlier error, unless that error made it trivial.
  `marking.html` works that out for any error.
unit_vectors: Below a direction stands its unit vector.
mistakes_in_version: "Version {version}: what common mistakes lead to"
mistakes_in_all: What common mistakes lead to
reading_mistakes: >-
  The part in a row's label is wrong. The later values follow from it and earn their marks, except where † stands. An
  empty cell keeps the right value.
problem_column: Problem {number}
# Beside a decimal comma, a vertical bar takes the place of that semicolon, and a translation must say so.
short: The sign “{mark}” separates the rows of a matrix. The lines are in the order in which the sheets are printed.
heading:
  one: Problem {number} ({count} mark)
  other: Problem {number} ({count} marks)
own_part:
  one: "**({letter})** By hand, {count} mark."
  other: "**({letter})** By hand, {count} marks."
version_column: Version
student_column: Student
marks_row: Marks
right_row: Right
right_in_version: Right in {version}
mistake_row: ({letter}) {mistake}
