"""How much input is accepted. Each limit is far above real use, and keeps a refusal quick."""

FILE_BYTES = 2_000_000
# A key holds a whole class.
KEY_BYTES = 64_000_000
TABLE_BYTES = 10_000_000
# A longer exercise file was written by a program, and is read strictly.
UNTIDY_LINES = 5000
ROWS = 10_000
FEATURES = 50
NUMBERS_IN_A_VALUE = 100_000
# Characters. A longer value can only be a table, so it must be plain numbers.
FORMULA_LENGTH = 20_000
NESTING = 20
DIGITS = 40
# No number may be larger than 10 to this power, and no exponent larger than it.
EXPONENT = 100
# Givens are squared and multiplied, so their range is narrower.
GIVEN_EXPONENT = 15
MARKS = 1000
# In one problem.
CHOICES = 12
# A printout of more would not fit the width of a page.
PRINTED_FEATURES = 8
