tr: tr
var: Var
raw: orig
new: nueva
