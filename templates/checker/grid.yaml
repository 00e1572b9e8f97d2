# Why a matrix that was typed into a page's grid of boxes is not understood.
in_box: "Row {row}, column {column}: {reason}"
one_number: Type just one number in this box.
unclear: Type just one number in each box, with a point for decimals.
