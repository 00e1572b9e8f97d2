# A part that a teacher wrote, and marks by hand.
title: Written answer
typing:
  file: in words, on as many lines as you need; it is marked by hand
  page: In words. It is marked by hand.
solution:
  model: "**A good answer:**"
  missing: This part has no printed solution.
