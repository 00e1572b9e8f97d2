"""The documents of a sheet, and the folder in which they are handed out."""
