"""What a teacher asks for: the Plan, its options, and how they are read."""
