see_above: The right result is the one worked out above.
