comma: "{items}, {item}"
and: "{items} et {item}"
or: "{items} ou {item}"
then: "{items}, puis {item}"
