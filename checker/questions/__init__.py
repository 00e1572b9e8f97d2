"""The kinds of question that a part can be, and the report on a whole exercise."""
