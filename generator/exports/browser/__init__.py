"""Runs the checker inside a web page. The practice page and the marking page share it."""
