# What the teacher is told about a submission, by the flag that grades.csv shows.
notes:
  late: "Late ({detail})."
  resubmitted: "The newest readable answers count: {file}. Also sent: {others}."
  combined: "The answers in {files} were added up."
  other-files: "Also sent, and not marked: {others}."
  lms-status: "Moodle's status is: {status}."
  anonymous: "The LMS hides the name, so the file's own 'student:' line was trusted."
  regraded: "The overrides were applied."
  unreadable-file: "{file} cannot be read. {reason}"
  newer-unreadable: "{file} is as new or newer, but cannot be read. {reason}"
  same-time: "{file} has other answers and the same time, so it is not clear which should count."
  older-has-more: "The older {file} answers steps that the newer work on the same problem leaves out. They were not marked."
  unused-file: "Problem {problems} has no answers, and they may be in a file that was not marked: {files}."
  other-work: "{file} answers another sheet than this key's, so it was not marked."
  other-code: "{file} has the code of another sheet, {code}, but was marked against this one."
  nothing-fits: "Hardly any of the numbers fit, and nothing shows which sheet the file is for. It may answer another."
  same-signature: "Several files have this one id or name, and differ in their names or answer the same step. Check that they are one person's."
  other-name: "{file} says that it is from {stated}."
  other-sheet: "The file holds the problems or the answers of another sheet: {owner}. It was marked against this student's own."
  edited-problem: "The givens of problem {problems} differ from the key's. The key's were used."
  unknown-problem: "The sheet has no problem {problems}, so those answers were not marked."
  unknown-step: "No step is called {steps}, so that answer was not marked. It may be misspelt."
  passed-over: "Passed over in {file}: {lines}."
  stray-answer: "This may be an answer, but is not under a step's name in {file}, so it was not marked: {lines}."
  looks-like-key: "The file has entries that only a key has."
  no-answers: "Every answer is empty."
  matched-by-file: "The name of the LMS account {account} fits no single student, so the file's own 'student:' line was trusted."
  matched-by-path: "{file} was taken for this student's because its path holds their id."
  two-owners: "The path of {file} also names {other}. Check whose it is."
  not-on-roster: "This fits nobody on the key's roster for certain. If you know who it is, use 'same_as' in the overrides."
  no-version: "The file does not say which version it answers ({versions})."
  not-in-gradebook: "No row of the gradebook is known to be theirs, so their grade is not in the upload."
  not-in-zip: "Moodle lists a submission, but no file came with it."
  paper-and-file: "Their paper was marked. Also sent, and not marked: {files}."
  markers-clash: "The markers differ on problem {problem} ({letter}): {marks}. It waits for a mark in the overrides."
  versions-clash: "The markers entered different versions: {entered}. If these are two students, give each their id on the page."
missing: Nothing was handed in.

# What the student is told. A flag that is not here is kept from them, since it may name somebody else.
student_notes:
  late: "It was handed in late."
  resubmitted: "You sent more than one answer file. The newest readable answers count: {file}."
  combined: "The answers in your files were added up: {files}."
  older-has-more: "Your older file {file} answers steps that your newer work on the same problem leaves out. They were not marked."
  unused-file: "No answers to problem {problems} were found. Not marked: {files}."
  other-work: "Your file {file} is for another sheet, so it was not marked. Please ask your teacher."
  unreadable-file: "Your file {file} could not be read. {reason}"
  newer-unreadable: "Your file {file} could not be read. {reason}"
  other-sheet: "Your file does not seem to be for your own sheet. It was marked against your own problems."
  edited-problem: "The givens of problem {problems} in your file differ from the sheet's. The sheet's were used."
  unknown-problem: "The sheet has no problem {problems}, so those answers were not marked."
  unknown-step: "No step is called {steps}, so that answer was not marked. It may be misspelt."
  passed-over: "This in {file} was not read as an answer: {lines}."
  stray-answer: "This in {file} was not marked, because it is not after the name of a step: {lines}."
  not-on-roster: "It is not clear which sheet is yours. Please ask your teacher."
  no-version: "Your file does not say which version it answers. Please ask your teacher."

feedback:
  heading: Feedback for {student}
  score: "Score: {score} of {marks}"
  so_far: "No final score yet. So far: {score} of {marks}, with {waiting} more to be marked by hand."
  not_marked: Not marked.
  problem: Problem {id}
  scored_problem: "Problem {id}: {score} of {marks}"
  step: "({letter}) {step}: {score} of {marks}"
  judged_step: "({letter}) {step}: {score} of {marks}, {verdict}"
  waiting_step: "({letter}) {step}: still to be marked by hand, out of {marks}"
  settled_step: "({letter}) {step}"
  written: "You wrote: {answer}"
  right_answer: "A right answer: {answer}"
  teachers_note: "Note from your teacher: {note}"
  teachers_mark: Your teacher set this mark. {note}

verdicts:
  correct: correct
  follows: follows from an earlier error
  wrong: wrong
  imprecise: too roughly rounded
  unreadable: not understood
  missing: no answer

# The bars of the report, in their order.
outcomes:
  correct: Correct
  follows: Follows from an earlier error
  wrong: Wrong
  doubtful: Unreadable or imprecise
  missing: Blank

# Where the checker's own phrase for a mistake does not stand alone.
causes:
  wrong-component: an eigenvector of another eigenvalue was given

cells: {A: generic, B: axis-aligned, C: rank-1, D: tie, E: negative, F: scaling, G: story, H: choose-k,
  I: svd, J: verify, K: project, L: find-error, M: apply, N: interpret, O: picture, P: what-if, Q: concept}
