# Why a typed answer is not understood. "It" is the answer. What the student typed comes with its own quotes.
too_many_numbers: It has more than {limit} numbers.
too_long: It is longer than {limit} characters, and is not a plain table of numbers.
too_deep: It is nested more than {limit} deep.
too_many_digits: The number {text} has more than {limit} digits.
out_of_range: "A number is out of range: the limit is 10^{limit}, for exponents ±{limit}."

two_comma_readings: >-
  Its commas can be read as {first} or as {second}. Use a point for decimals, and no separator for thousands.
two_readings: It can be read as {first} or as {second}. Type the one you mean.
open_signs: Choose one sign for each entry.
whole_summary: It holds several rows of a summary. Keep only the row that this part asks for.
sides_differ: The two sides of '=' differ. Give one value.

ends_early: "It ends too early: a number or a closing bracket is missing."
unexpected: "{text} is not expected after {before}."
unexpected_start: "{text} is not expected at the start."
unexpected_line_break: A line break is not expected after {before}.
stray_character: "{text} has no meaning here."
not_a_number: "{text} is not a number."
no_number: It holds no number.
letter: It has a letter where a number is needed.
list: It has a list where one number is needed.
variable_zero: Number the variables from 1.
wrong_arguments: "{function} cannot take {count} numbers."

too_many_levels: It has more levels of brackets than a matrix has.
uneven_brackets: Row {row} is not bracketed in the same way as row 1.
uneven_rows:
  one: Row {row} has {count} entry, but row 1 has {first}.
  other: Row {row} has {count} entries, but row 1 has {first}.

division_by_zero: It divides by zero.
negative_root: It takes the root of a negative number.
degree: A power of the unknown must be a whole number from 0 to {limit}.
