tr: tr
var: Var
raw: brut
new: nouv
