"""Quizzes for learning management systems.

`targets` holds what is right and how near an answer must come. `boxes` and `parts` decide how each step is
asked. The module of each export only prints that, and Moodle's two share `cloze`.
"""
