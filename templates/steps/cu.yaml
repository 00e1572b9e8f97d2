hint: Each entry of Cu is one row of C times the vector.
