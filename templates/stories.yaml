# How the numbers of a story are told. The stories themselves are in problem_bank/stories.yaml.
counts: {3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten}
separator: ", "
list: "{others} and {last}"
