# How a list in running text grows: {items} is the list so far, and {item} is the next one.
comma: "{items}, {item}"
and: "{items} and {item}"
or: "{items} or {item}"
then: "{items}, then {item}"
