method: PCA measures spread about the mean. Add up each column and divide by ${sym_rows} = {rows}$.
