hint: Add up the shares from the largest down. The last sum is the whole.
