# What pcacheck prints about a file.
all_correct: All correct.
rest_by_hand: All that can be checked here is correct. The rest is marked by hand.
all_readable: Every entry is readable, so the file is ready to hand in. This does not say that it is right.
claims_hold: "Sound: every claim holds."
nothing_to_check: The givens are sound. There is no answer or claim to check.

problem:
  impossible: "Broken: the givens of problem {id} are impossible."
  wrong_claim: "Broken: the first wrong claim is '{step}' in problem {id}."
  fix_first: "Fix first: '{step}' in problem {id}. Then check again."
  answer_next: "Next to answer: '{step}' in problem {id}."
  title: Problem {id}
  scored_title: "Problem {id}: {score} of {marks}"
  title_so_far: "Problem {id}: {score} of {marks}, with {by_hand} more to be marked by hand"
  broken_title: "Problem {id}: broken"
# The same, in a file that holds the problems of several students.
problem_of_student:
  impossible: "Broken: the givens of problem {id} of {student} are impossible."
  wrong_claim: "Broken: the first wrong claim is '{step}' in problem {id} of {student}."
  fix_first: "Fix first: '{step}' in problem {id} of {student}. Then check again."
  answer_next: "Next to answer: '{step}' in problem {id} of {student}."
  title: Problem {id} of {student}
  scored_title: "Problem {id} of {student}: {score} of {marks}"
  title_so_far: "Problem {id} of {student}: {score} of {marks}, with {by_hand} more to be marked by hand"
  broken_title: "Problem {id} of {student}: broken"

claims: Claims
answers: Answers
statuses:
  correct: correct
  follows: follows
  imprecise: imprecise
  wrong: wrong
  missing: missing
  unreadable: unreadable
  ungraded: ungraded
  readable: readable
  waiting: waiting
read_as: Read as {value}.
total: "Total: {score} of {marks}"
total_so_far: "So far: {score} of {marks}, with {by_hand} more to be marked by hand"
passed_over:
  one: "This was passed over. If it is an answer, type it under 'answer:' after the name of its step."
  other: "These were passed over. If one is an answer, type it under 'answer:' after the name of its step."
passed_line: "line {line}: {text}"
design: "To get sound data with an answer of your choice, see: pcagen design --help"
