hint: Redo the working from the top, and stop at the first step where you disagree with it.
