hint: Multiply each centered row by the unit PC1. The scores sum to zero.
