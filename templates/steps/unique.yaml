hint: PC1 is unique, up to sign and length, exactly when the largest eigenvalue is not repeated.
