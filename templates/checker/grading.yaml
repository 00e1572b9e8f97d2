no_such_step: There is no step called {name}.
cannot_be_checked: "It cannot be checked: {reason}"
read_as: Read as {value}.
not_checked: It cannot be checked until the givens are put right.
not_marked: Not marked, because the problem itself is broken.
by_hand: This part is marked by hand.
not_a_choice: "{text} is not one of the choices. Type one of: {options}."
bad_labels: Its labels are not the numbers 1 to {last}, each used once.
imprecise: >-
  Rounding could explain this, but it is too rough to count. Give the exact value, or keep {decimals} decimals here and
  in every step before.
# {steps} names the wrong steps that a value was worked from, joined by `and`.
and: " and "
follows: Rightly worked from your own {steps}.
trivial: >-
  This is rightly worked from your own {steps}, but that slip left nothing to work out, so it earns no marks.
# The same two, where the parts are known by their letters: on pages, and in a class's feedback.
follows_from:
  one: Rightly worked from your own answer to part {parts}.
  other: Rightly worked from your own answers to parts {parts}.
left_nothing:
  one: This is rightly worked from your own answer to part {parts}, but that slip left nothing to work out, so it earns no marks.
  other: This is rightly worked from your own answers to parts {parts}, but they left nothing to work out, so it earns no marks.
foreign: >-
  This is rightly worked, but from a matrix that does not come from these data by any one slip. Work out the
  covariance matrix again, and carry on from there.
# {cause} is the cause of another mistake, from mistakes.yaml.
rival: The same value comes out if {cause}.
earlier_slip: >-
  One slip in an earlier step would give this. Check that you copied the data rightly, and that each centered column
  sums to zero.
all_but:
  entry: All is right but entry {number}.
  cell: All is right but row {row}, column {column}.
  pair: All is right but row {row}, column {column} and its mirror image.
look_at:
  entry: Look at entry {number}.
  cell: Look at row {row}, column {column}.
  pair: Look at row {row}, column {column} and its mirror image.
needs:
  matrix: This step needs a {rows} × {columns} matrix.
  list:
    one: This step needs one number.
    other: This step needs a list of {count} numbers.
this_is:
  matrix: This is a {rows} × {columns} matrix.
  list:
    one: This is one number.
    other: This is a list of {count} numbers.
include_zeros: Include zeros and repeats.
