"""Marks the steps of one piece of work: rounding, follow-through, diagnosis and the audit."""
