# How a language counts and writes numbers. The name of its folder is its code.
# `one`: only 1 takes the form `one`. `below-two`: so do 0 and 1.5, as in French.
singular: one
# `point` or `comma`. Beside a decimal comma, the entries of a list stand between semicolons.
decimal_mark: point
# What stands around a student's own text in a message.
quoted: "'{text}'"
# What follows a label, as in "Name:". French has a no-break space before it.
colon: ":"
