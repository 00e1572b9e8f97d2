hint: Subtract each column's mean from that column. Each centered column sums to zero.
