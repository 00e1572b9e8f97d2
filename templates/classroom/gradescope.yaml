# The names of the tests in Gradescope's results.
tests:
  receipt: Your submission
  marks: Marks
  doubts: Needs a look (students never see this)

# What a student is told at once, beside how each answer was read.
no_file: There is no file in your submission. Hand in your answer.yaml.
other_code: Your file {file} has the code of another sheet. Check that you have handed in the right one.
other_student: Your file is from another student's sheet. Work your own sheet, and hand in its file.
several_files: >-
  Your submission has several files with different answers, and Gradescope does not show which is the newest. Hand in
  again, with all your answers in one file.
wrong_size: That is not as many numbers as this part asks for.
later: Your marks appear when your teacher publishes them.
again: No answer could be read, so there is nothing to mark. Fill in your answer.yaml, and hand it in again.

# What the teacher is told.
not_marked: Nothing could be marked, so the score of 0 says nothing about the work.
doubtful: "Problem {id}, {step}: {verdict}."
