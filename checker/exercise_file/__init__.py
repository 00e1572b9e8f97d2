"""Reads and writes the YAML file that holds problems, answers and keys."""
