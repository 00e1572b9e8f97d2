"""Quizzes for learning management systems, and pages for a browser."""
