# The words of the page on which papers are marked. What stands in {braces} is filled in.
no_script: This page needs JavaScript. Turn it on, then reload.
marker: Your name
scope: You mark
every_problem: Every problem
problem: Problem {id}
student:
  roster: Student on the roster (id or name)
  versions: Student (id, or else full name)
  everybody: Student (id, or else full name)
version: Version
open: Open the paper
nobody: No single student on the roster fits “{text}”.
no_version: Type one of the versions {versions}.
no_student: Type who the student is.
seen_before: >-
  This paper has been opened before. ↓ goes down its parts. If it is another student's, press Esc and type an id that
  tells the two apart.
other_version: >-
  There is a paper of {student} already. For another student, type an id that tells the two apart. If that version is
  wrong, open the paper from the list and change it.
left_unread: "{student} is not finished: problem {id} ({letter}) was not understood."
taken: There is a paper of {student} already.
with_version: "{student}, version {version}"
finished: "{student} is entered. Next paper."
rename: Change student or version
change: Change
remove: Remove this paper
confirm_remove: Remove all that is entered for {student}?

keys_heading: Keys
keys:
  Enter: right, as in the key; or done typing
  Space: the rest of the problem is right
  "=": as follows from their own values
  /: left blank
  →: copy the value, to change an entry
  Tab: marks by hand, then a note
  ↑ ↓: move
  Del: undo this part
  Esc: next paper
typing: Otherwise type what the paper says, such as 4.8, 1.6; 1.6, 2 for a matrix.

from_theirs: From their values
earns_nothing: From their values; earns marks only by hand
nothing_follows: No other value follows for this part.
freedom:
  direction: Any sign or length.
  unit: Either sign, of length 1.
  sign: Either sign.
  first: Only the first is asked.
  tie: A tie, so other answers are right too. Type theirs.
passes:
  key: Right
  follows: Follows
  blank: Blank
passed:
  key: as in the key
  follows: as follows from their values
  blank: left blank
marks_for: Marks by hand for part ({letter}), out of {marks}
note: Note for the student
note_for: Note for the student on part ({letter})
why_recalled: A later part may follow from its sign or length.
why_unread: Type it again, or press Tab and give the marks by hand.
bad_marks: Give a number from 0 to {marks}.
statuses:
  correct: Correct.
  follows: Follows.
  wrong: Wrong.
  imprecise: Too roughly rounded.
  unreadable: Not understood.
  missing: Blank.
  by-hand: Marked by hand.
  recalled: Type this as the paper has it.
  unchecked: Entered, not checked yet.
score: "{score} of {marks}"
part_verdict: "Part ({letter}): {verdict}"

papers: Papers
count:
  one: "{done} of {count} paper finished"
  other: "{done} of {count} papers finished"
to_go:
  one: "{count} part to go"
  other: "{count} parts to go"
done: finished
save: Save the marks file
saved: The file has all your work.
not_saved: Your work is kept in this browser. Save the file when you stop.
load: Open a saved file
opened:
  one: "{name} is open, with {count} paper."
  other: "{name} is open, with {count} papers."
not_marks: "{name} is not a marks file as this page saves it. Nothing was changed."
other_exam: "{name} is for other problems than this page's. Nothing was changed."
save_first: The file's papers would take the place of those here. Save the marks file first.
confirm_open: >-
  The papers of {name} take the place of those here, which are then only in the file that you saved last. Keep that
  file: pcacheck combines the two.
next_step: pcacheck turns it into grades and feedback.
no_storage: This browser is not keeping your work. Save the marks file before you close the page.
no_checker: The checker is not running, so there are no verdicts. You can go on, since pcacheck marks what you enter.
retry: Try again
