hint: Find the first wrong step, and work it again from the steps before it.
