# What is wrong with an exercise file. Keys such as 'answer:' are part of the format, so they stay as they are.

# Its layout.
control_character:
  cause: It has the control character {text}.
  remedy: Delete it.
bad_quotes:
  cause: The text in quotes in {text} is not closed, or has a backslash in it.
  remedy: Put it between single quotes.
bad_brackets:
  cause: A bracket in {text} is not closed, or a comma is missing inside it.
  remedy: Close it, and put commas between its entries.
no_colon:
  cause: "'{name}' has no colon after it."
  remedy: "Write '{name}: …' under 'problem:', or delete the line."
bad_layout:
  cause: The layout is not understood at {text}.
  remedy: &layout "Put each 'name: value' on a line of its own, indented like its neighbors with spaces, not tabs."
indented_under_value:
  cause: The lines below this one are indented under it.
  remedy: *layout
second_document:
  cause: "More follows here, after a line of '---'."
  remedy: List the exercises under 'exercises:'.
too_deep:
  cause: It is nested more than {limit} deep.
  remedy: Remove the extra brackets.
alias:
  cause: A value starts with & or *, as if it stood for another one.
  remedy: Write the value out.
repeated:
  cause: "{key} is given twice, here and on line {line}."
  remedy: Keep one of them.
not_text:
  cause: "'{name}' must be one piece of text."
  remedy: Put it in quotes.
name_not_text:
  cause: What stands before the colon is not a name.
  remedy: Put it in quotes.
not_entries:
  file:
    cause: "An exercise file must hold entries of the form 'name: value'."
    remedy: *layout
  exercise:
    cause: "An exercise must hold entries of the form 'name: value'."
    remedy: *layout
  problem:
    cause: "The problem must hold entries of the form 'name: value'."
    remedy: *layout
  working:
    cause: "The working must hold entries of the form 'name: value'."
    remedy: *layout
  block:
    cause: "'{name}' must hold entries of the form 'name: value'."
    remedy: *layout
stray:
  file: "{key} does not belong in an exercise file."
  exercise: "{key} does not belong in an exercise."
  problem: "{key} does not belong in the problem."
  working: "{key} does not belong in the working."
  block: "{key} does not belong in '{name}'."

# Its exercises.
empty:
  cause: The file is empty.
  remedy: &start "An exercise needs 'problem:' with its data, and then 'answer:' or 'claims:'."
only_comments:
  cause: "Every line of the file starts with '#', so all of it is a comment."
  remedy: "If its line breaks were lost, put each 'name: value' back on a line of its own."
only_words:
  cause: The file holds no exercise.
  remedy: *start
web_page:
  cause: This is a web page, and holds nothing that was typed into it.
  remedy: Open it in the browser that you typed in, and save answer.yaml with the button at its end.
no_problem:
  cause: The exercise has no problem.
  remedy: *start
newer_format:
  cause: The file is in format {found}, but this pcagen reads formats up to {format}.
  remedy: Upgrade pcagen to read it.
unknown_format:
  cause: The file is in format {found}, but this pcagen reads formats up to {format}.
  remedy: "Write 'format: {format}'."
plan:
  cause: This is a plan, not an exercise file or a key.
  remedy: The key of a sheet is its teacher/key.yaml.
not_a_dict:
  cause: "'{name}' must be a dict."
  remedy: Name each value, as in dict(data=X) or dict(pc1=v).
outside_exercises:
  cause: "'{name}' stands outside the exercises."
  remedy: Indent it under its exercise.
exercises_not_listed:
  cause: "'exercises' must be a list."
  remedy: "Start each exercise with a dash: '- id: 1'."
repeated_id:
  cause: Two exercises have the id {id}.
  remedy: Give each its own.
loose_step:
  cause: "'{name}' is not indented under anything."
  remedy: Indent it under 'answer:' or 'claims:'.
loose_given:
  cause: "'{name}' is not indented under anything."
  remedy: Indent it under 'problem:'.
damaged_record:
  cause: "'{name}' must hold entries of the form 'name: value'."
  remedy: Restore it from a backup.
bad_marks:
  cause: "'{name}' has {text} marks."
  remedy: Give a number from 0 to {limit}.
extra_not_listed:
  cause: "'extra' must be a list of at most {limit} parts."
  remedy: "Start each part with a dash: '- markdown: Explain why.'"
no_markdown:
  cause: A part under 'extra' has no question.
  remedy: Give it 'markdown'.
marks_twice:
  cause: "'{name}' has its marks under 'extra'."
  remedy: Take it out of 'marks'.
# The {name} of a step's marks in the messages below.
marks_of_step: marks for {step}

# A problem's givens.
no_numbers:
  cause: The problem has no numbers.
  remedy: Give it 'data', 'covariance', 'correlation', 'eigenvalues', 'singular_values' or 'components'.
two_sources:
  cause: The problem gives both '{first}' and '{second}'.
  remedy: To have '{second}' checked, move it under 'claims:'.
unreadable:
  cause: "'{name}' cannot be read. {reason}"
  remedy: Correct it and try again.
out_of_range:
  cause: "'{name}' has numbers outside 10^-{limit} to 10^{limit}."
  remedy: Change its units.
too_many_rows:
  cause: There are {count} rows, and the limit is {limit}.
  remedy: Use a sample.
too_many_features:
  cause: There are {count} features, and the limit is {limit}.
  remedy: Check that rows are samples, or use fewer features.
eigenvalues_not_listed:
  cause: "'{name}' is a matrix."
  remedy: Give a list, such as [12, 5, 3].
not_rows:
  cause: "'{name}' is not a list of rows."
  remedy: Write it like [[5, 2], [2, 4]].
not_one_number:
  cause: "'{name}' is a list."
  remedy: Give one number.
not_a_flag:
  cause: "'{name}' is {text}."
  remedy: Write true or false.
wrong_length:
  cause: "'{name}' has {count} entries."
  remedy: Give one for each of the {size} features.
bad_divisor:
  cause: The divisor is {text}.
  remedy: Write n-1, n or 1.
bad_keep:
  cause: "'keep' is not a count of components."
  remedy: Give a whole number from 1 to {size}.
bad_samples:
  cause: "'samples' is not a count of samples."
  remedy: Give a whole number of at least 2.
bad_hints:
  cause: "'hints' names a hint that this problem cannot have."
  remedy: "A problem with data or a matrix may have these: {names}."
bad_printed:
  cause: This problem cannot be shown as a printout.
  remedy: "Set 'printed' to one of {names}. Give up to {limit} 'eigenvalues' and at least two unit 'components', in decimals."
bad_biplot:
  cause: "'biplot' does not hold two scores for each sample."
  remedy: Give a row for each sample, with its scores on PC1 and PC2.
bad_features:
  cause: "'features' must list {size} names."
  remedy: Write it like [height, weight].
choices_not_listed:
  cause: "'choices' must be a list of at most {limit} entries."
  remedy: &as_made Restore it from the file that pcagen wrote.
unknown_rule:
  cause: A choice has the rule {text}.
  remedy: "Give one of: {rules}."
bad_options:
  cause: A choice must list 2 to {limit} different options.
  remedy: *as_made
change_needs_matrix:
  cause: "'change' needs a 'covariance' of two features, and can stand only beside {names}."
  remedy: Leave out the rest.
unknown_change:
  cause: The kind of change is {text}.
  remedy: "Give one of: {kinds}."
change_entries:
  cause: The entries of 'change' are not those of the kind '{kind}'.
  remedy: "Give just these: {names}."
bad_change:
  rotate:
    cause: "'by' is not the cosine and the sine of an angle."
    remedy: Give two fractions whose squares add up to 1, such as [3/5, 4/5].
  repeat:
    cause: "'by' is not a number of repeats."
    remedy: Give a whole number from 2 to 100.
  scale_all: &zero_factor
    cause: The factor is 0.
    remedy: Give another.
  scale_one: *zero_factor
  feature:
    cause: "'feature' is not the number of a feature."
    remedy: Give 1 or 2.
  samples:
    cause: "'samples' is not a count of samples."
    remedy: Give a whole number from 2 to {limit}.
  divisor:
    cause: A change cannot start from this divisor.
    remedy: Write n-1 or n.
