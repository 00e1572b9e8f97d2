# What a student may type in an answer, between commas. The English words are always read. Case and accents do not matter.
# As in "22 and 2", "sqrt 5", "about 73 percent", "3 twice", "PC1 = …", "span(2, 1)" and "two components".
and: and
sqrt: sqrt
about: about
percent: percent
twice: twice
pc: pc
span: span
components: components
one: one
two: two
three: three
four: four
five: five
six: six
seven: seven
eight: eight
nine: nine
ten: ten
# After a choice these take it back, as in "yes or no", "rising, then falling" and "yes, it is not".
or: or
then: then
not: not
