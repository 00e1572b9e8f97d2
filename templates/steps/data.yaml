title: The data matrix
