hint: Look at the givens again, and compare your forecast with your arithmetic.
