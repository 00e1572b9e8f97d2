# The words inside formulas, in the letters a to z: a trace, a variance, and the subscripts of raw data and new points.
tr: tr
var: var
raw: raw
new: new
