hint: Solve det(C − λI) = 0, and put the largest first. The sum of the roots is the trace.
