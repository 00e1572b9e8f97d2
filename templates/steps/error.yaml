hint: What a reconstruction loses is the variance of the dropped components.
