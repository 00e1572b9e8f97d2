comma: "{items}, {item}"
and: "{items} y {item}"
or: "{items} o {item}"
then: "{items} y después {item}"
