# Names, which students may see.
title: PCA quiz {code}
problem: Problem {number}
variant: "{problem}, variant {number}"
part: "{problem} ({letter})"
# How a problem is described to the teacher.
own: your own problem
essay: an essay that you mark, {marks}
one_variant: 1 variant
variants: "{count} variants"
one_mark: "{marks} mark"
marks: "{marks} marks"
# Between the hints for two mistakes that lead to the same number.
or: "Or else:"
not_numbers: Every box of this part needs a number.
component_hint: >-
  Take the eigenvector of the right eigenvalue. If you have C, test it with Cu = λu. Then check that it is in the form
  asked.
# The description of a finished Moodle quiz.
introduction: >-
  Work each problem by hand, and type your results. Your answers, the hints and the worked solutions can be
  reviewed once the quiz has closed.
# STACK's own tests of a question, which the teacher sees.
tests:
  key: The key
  other_forms: Other signs and lengths
  mistakes: Mistakes

# The rest is Markdown. [](box) marks a place to answer, and must stay. A step's own labels are in steps/.
continues: "*This question continues the problem before it. Use the numbers that you were given there.*"
notation:
  exact:
    point: |-
      *Type each number exactly, such as* `16/3` *or* `-2/sqrt(7)`*, or to at least {decimals} decimal places with a
      decimal point, such as* {example}*.*
    comma: |-
      *Type each number exactly, such as* `16/3` *or* `-2/sqrt(7)`*, or to at least {decimals} decimal places with a
      decimal comma, such as* {example}*.*
  decimal:
    point: |-
      *Type each number as a decimal, with a decimal point, such as* {example}*: no fractions
      or roots. If you round, keep at least {decimals} decimal places, in your working too.*
    comma: |-
      *Type each number as a decimal, with a decimal comma, such as* {example}*: no fractions
      or roots. If you round, keep at least {decimals} decimal places, in your working too.*
tie_in_a_plane: If PC1 is not unique, take it along the axis of {feature}.
tie: Wherever a component is not unique, take the one that ends in the most zeros.
tie_in_later_parts: Keep to that in the later parts.
share: Give a share as a number from 0 to 1.
ratios: Divide the vector by its entry of largest size (the first, if several are equally large), so that this entry is 1.
# {unknowns} is a box for each of the other entries.
reads: |-
  It then reads [](box) with
  {unknowns}
either_sign: Either sign will do.
# `other` is for a table, which has a reference entry in each column.
sizes_and_signs:
  one: |-
    A component may point either way. So type each number without its sign, and compare its sign with that of the
    number marked ★. For a zero, choose either.
  other: |-
    A component may point either way. So type each number without its sign, and compare its sign with that of the
    number marked ★ in its column. For a zero, choose either.
reference: ★
same_sign: same sign
opposite_sign: opposite sign
coefficients: Give its coefficients, from the highest power down.
symmetric: It is symmetric, so only the upper triangle is asked.
correction: "Type one number from it, according to which step it is:"
as_asked: In the form that the quiz asks for
number_to_type: "**The number to type is** {answer}."
