"""Chooses the problems: drawn from cells, taken from the bank, designed, or a teacher's own."""
