# The words of the practice page. What stands in {braces} is filled in.
title: PCA by hand
no_script: This page needs JavaScript. Turn it on, then reload.
problems: Problems
problem: Problem {number}
variant: Set {number} of {count}
solved_variant: Set {number} of {count} ✓
variants: Set of numbers
one_mark: "{marks} mark"
marks: "{marks} marks"
score: "{score} of {marks} marks"
total: "Your score: {score} of {marks}"
solved_sets:
  one: "{solved} of {count} set solved"
  other: "{solved} of {count} sets solved"
typing: >-
  Work on paper, then type your answers. Exact values such as 7/13 or 2/sqrt(19) are welcome, and so are
  decimals with at least {decimals} places.
rules: >-
  Your score goes to the course each time you check. Most parts can be checked as often as you like, and your
  best total for each problem counts.
own_part: Answer this on paper, then compare it with the solution. It is not scored here.
one_try: first check counts
forms:
  number: One number
  features: "{size} numbers, separated by commas"
  rows: "{size} numbers, separated by commas"
  square: "{size} rows, like [[1, 2], [3, 4]]"
  table: "{size} rows, like [[1, 2], [3, 4]]"
  weights: "{size} rows, like [[1, 2], [3, 4]]"
  grid: One number in each box
cell: Row {row}, column {column}

check: Check
check_part: Check part ({letter})
hint: Hint
hint_for: Hint for part ({letter})
check_all: Check all
solution: Worked solution
show_solution: Show solution
open_steps: Open a step at a time, and try the next one yourself.
open_all: Open all steps
next: Next problem
new_numbers: New numbers
clear_problem: Clear this problem
download: Download answer.yaml
cancel: Keep working
confirm_solution: >-
  Opening the solution ends scoring for this problem. Its score will stay at {score} of {marks}. Answers that
  you have not checked do not count.
confirm_clear: This removes your answers to this problem.

statuses:
  correct: Correct.
  follows: Right method.
  imprecise: More digits, please.
  wrong: Not yet.
  unreadable: Not understood.
  missing: No answer yet.
  waiting: Waiting for the checker…
  failed: Not checked.
reading: Read as {value}
gaps: Fill in every box.
lost: Your first check was wrong, so this part earns no marks.
part_verdict: "Part ({letter}): {verdict}"
all_checked: "{right} of {count} parts are correct."
solved: Every part is correct. Well done!
closed: You have opened the solution, so the marks for this problem are final.
withheld: The solution opens once the course has recorded that you asked for it. Check your connection, then try again.

# The summary of a student's own mistakes. {steps} are titles, and {cause} is from checker/mistakes.yaml.
mistakes:
  heading: Your mistakes to learn from ({count})
  known: "{steps}: {cause}"
  unknown: "{steps}"
  made:
    one: in {count} set
    other: in {count} sets
  practice: Practice this in problem {number}

plot:
  captions:
    data: The samples, on equal scales.
    waiting: The samples, on equal scales. Check your PC1 to see it drawn through them.
    own: The line is your PC1, drawn through the mean of the samples.
    turned: Each sample is projected onto the line. PC1 is the line along which they spread the most.
  standardized: "{feature}, standardized"
  feature: Feature {number}
  turn: Turn the line
  variance: At {angle}°, the projections have variance {variance}, which is {share} of the total.
  reset: Back to my PC1

loading: Starting the checker. You can begin already.
slow: The checker is still loading, which takes longest the first time. You can keep working.
ready: The checker is ready.
retry: Try again
failures:
  heading: Answers cannot be checked just now. You can still type them, and they are saved.
  download: >-
    The page could not download {detail}. Check your connection and any content blocker, then reload. If
    that fails, show your teacher this message.
  stalled: The download of {detail} has stalled. Check your connection, then try again.
  damaged: >-
    The file {detail} arrived damaged or changed, so it was not run. Try again, or use another network. If that
    fails, show your teacher this message.
  file: >-
    This copy of the page cannot run from a file. Open it from its web address, or run
    “python -m http.server --bind 127.0.0.1” in its folder and open http://127.0.0.1:8000.
  start: >-
    This browser could not run the checker ({detail}). Try a current Chrome, Edge, Firefox or Safari. If that
    fails, show your teacher this message.
  refused: >-
    This browser could not run the checker (its worker was refused). Try a current Chrome, Edge, Firefox or
    Safari. If that fails, show your teacher this message.
  invalid: >-
    This browser could not run the checker ({detail} is not valid here). Try a current Chrome, Edge, Firefox or
    Safari. If that fails, show your teacher this message.
warnings:
  not_saved: This browser does not let the page save, so your work is lost on a reload. Download it first.
  no_course: This page was not opened from a course, so no score is recorded, and your work is not saved.
  reopen: This visit has ended. Reopen the activity from your course to go on.
  not_sent: >-
    Your latest work has not reached the course. Keep this page open, and check your connection and that you
    are still logged in. If this message stays, download your answers.
  too_long: >-
    The course cannot hold all that you have typed. Your marks are safe, but some answers will be blank on your
    next visit. Download them to keep a copy.
kept_here: Your work is saved in this browser, and is sent nowhere.
kept_in_course: Your work is saved in your course.
