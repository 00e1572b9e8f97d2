hint: Multiply two centered columns entry by entry, add up, and divide by the divisor.
