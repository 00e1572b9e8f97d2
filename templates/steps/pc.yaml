hint: Cu is not a multiple of this vector. Solve (C − λI)u = 0 again, and test with Cu = λu.
