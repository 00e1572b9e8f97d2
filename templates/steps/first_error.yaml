title: The first error
question: Which is the first step whose result is wrong?
hint: Redo the working from the top, and stop at the first step where you disagree with it.
