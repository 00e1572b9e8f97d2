hint: PC1's signs tell whether the features move together, and its sizes which weighs more.
