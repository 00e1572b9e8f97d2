tr: Spur
var: Var
raw: roh
new: neu
