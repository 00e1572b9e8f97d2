# The other words that are read as each option of a choice, between commas. The option's own name is always read.
"yes": y, true, unique
"no": n, false, not unique
rising: positive, up, increasing
falling: negative, down, decreasing
flat: zero, none, no trend
first: pc1
neither: none, nothing
direction: pc1
"true": t, yes, y, right, correct
"false": f, no, n, wrong, incorrect, not true, untrue
