hint: Add up the shares from the largest down, until they reach the threshold.
