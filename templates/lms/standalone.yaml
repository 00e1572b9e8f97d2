# For a question that stands alone, as in Canvas. In Markdown.
given:
  one: "Start from this result, which is right, and take it as your own:"
  other: "Start from these results, which are right, and take them as your own:"
result: "{title}: {value}"
# Before the question that asks for a correction.
find_the_error: Find the first step whose result is wrong.
# The quiz's description.
description: Each question stands alone. Use only what it gives, since its numbers may differ from those of the others.
