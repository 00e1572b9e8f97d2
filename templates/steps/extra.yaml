# A part that a teacher wrote, and marks by hand.
title: Written answer
typing:
  file: in words, on as many lines as you need; your teacher marks it
  page: In words. Compare it with the solution yourself.
solution:
  missing: No solution was given for this part.
