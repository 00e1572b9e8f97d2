# The last line of a step. {letter} is that of the part, and {equations} is a list.
answer: >-
  **Answer ({letter}):** {equations}.
answer_below: >-
  **Answer ({letter}):**
# {word} is what a student types, and {meaning} is the option that it stands for.
choice: >-
  **Answer ({letter}):** `{word}`.
explained_choice: >-
  **Answer ({letter}):** `{word}` ({meaning}).
# The last line of a step that no part asks for.
result: So {equations}.
# The titles of the other sections. Each must stay on one line.
checks_title: Check
lesson_title: What this problem shows
figures_title: The picture
