hint: First see whether Cu is a multiple λu. If so, see whether any eigenvalue is larger than λ.
