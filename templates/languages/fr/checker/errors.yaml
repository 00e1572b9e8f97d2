error: "Erreur : {message}"
placed: "{place} : {message}"
file_and_line: "{file}, ligne {line}"
line: Ligne {line}
nearest: Vouliez-vous dire '{name}' ?
choices: "Choisissez parmi : {names}."
stopped: Interrompu. Aucun fichier incomplet n’a été laissé.
system:
  cause: "{reason}."
  remedy: Vérifiez les droits du dossier et l’espace libre, puis réessayez.
unspellable:
  cause: L’encodage de ce système, {encoding}, ne permet pas d’écrire {text}.
  remedy: Donnez la valeur 1 à la variable d’environnement PYTHONUTF8.
repeated_option:
  cause: "{option} figure plusieurs fois."
  remedy: Ne donnez cette option qu’une fois.
repeated_for_problems:
  cause: "{option} figure plusieurs fois, alors que cette option vaut pour toute la commande."
  remedy: >-
    Ne la donnez qu’une fois, avec des virgules entre les éléments d’une liste. Pour des exercices aux options
    différentes, donnez un fichier de plan contenant par exemple 'problems: [{cell: A, level: easy}, {cell: E,
    level: hard}]'.
