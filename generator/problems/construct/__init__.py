"""Builds matrices and clouds of whole numbers that have a chosen answer."""
