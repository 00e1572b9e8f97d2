hint: Multiply each weight of the unit PC1 by √λ, and divide by that feature's deviation.
