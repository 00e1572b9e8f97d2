"""Worked solutions: a record for each step, and the maths that it hands to the templates."""
