# What every error message is made of, and the failures that belong to no file.
error: "Error: {message}"
placed: "{place}: {message}"
file_and_line: "{file}, line {line}"
line: Line {line}
nearest: Did you mean '{name}'?
choices: "Choose from: {names}."

stopped: Stopped. No half-written file was left.
# The reason is in the operating system's words.
system:
  cause: "{reason}."
  remedy: Check the folder's permissions and free space, and try again.
unspellable:
  cause: This system's encoding, {encoding}, cannot spell {text}.
  remedy: Set the environment variable PYTHONUTF8 to 1.
repeated_option:
  cause: "{option} is given more than once."
  remedy: Give it once.
repeated_for_problems:
  cause: "{option} is given more than once, and holds for the whole run."
  remedy: >-
    Give it once, with commas between the items of a list. For problems that differ in their options, give a plan
    file that has, say, 'problems: [{cell: A, level: easy}, {cell: E, level: hard}]'.
