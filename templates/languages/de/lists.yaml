comma: '{items}, {item}'
and: '{items} und {item}'
or: '{items} oder {item}'
then: '{items}, dann {item}'
