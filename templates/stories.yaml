# How the numbers of a story are told. The stories themselves are in problem_bank/stories.yaml.
counts: {4: four, 5: five, 6: six}
separator: ", "
list: "{others} and {last}"
