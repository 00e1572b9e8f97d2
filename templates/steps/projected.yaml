hint: Multiply the centered data by the matrix whose columns are the unit components, in order.
