hint: Add up each column, and divide by the number of rows.
mistakes:
  wrong-divisor: A mean is the column's sum over the number of rows, whatever the divisor of C is.
