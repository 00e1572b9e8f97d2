counts:
  3: trois
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf
  10: dix
separator: ", "
list: "{others} et {last}"
