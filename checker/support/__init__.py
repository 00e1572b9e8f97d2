"""What both commands stand on: errors, limits, wording, tables and staged output."""
