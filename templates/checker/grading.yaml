no_such_step: There is no step called {name}.
cannot_be_checked: "It cannot be checked: {reason}"
