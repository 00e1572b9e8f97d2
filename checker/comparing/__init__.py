"""Compares typed values with a reference. It knows how finely they were typed, and nothing of PCA's steps."""
