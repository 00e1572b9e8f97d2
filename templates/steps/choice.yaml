title: Choice {number}
options:
  "true": "true"
  "false": "false"
hint: Test each option against the definitions, or on a small example.
solution:
  asked: "> {question}"
