# The words that are read as each option of a choice, between commas. A sheet offers the first. The English words are
# always read too. Case and accents do not matter.
"yes": yes, y, true, unique
"no": no, n, false, not unique
rising: rising, positive, up, increasing
falling: falling, negative, down, decreasing
flat: flat, zero, none, no trend
# The options of steps/verdict.yaml and steps/effect.yaml, which share `neither`.
first: first, pc1
lesser: lesser
neither: neither, none, nothing, no change, neither changes, nothing changes, both unchanged, both stay, both the same
eigenvalues: eigenvalues, eigenvalues change
direction: direction, pc1, direction changes, pc1 changes
both: both, both change
"true": true, t, yes, y, right, correct
"false": false, f, no, n, wrong, incorrect, not true, untrue
# Without a comma or the like, only these may follow a choice: a word that opens a reason, or words that add nothing.
because: because, since, as
padding: trend, line, slope, correlation, component, principal, eigenvector, matrix, vector, step, it is, only, up to sign, up to its sign
# These may stand before it.
lead_in: option, answer, choice, arrow
# After a choice, these may bring in a second guess, which takes it back.
hedge: maybe, perhaps, possibly, rather, actually, but, except, also
