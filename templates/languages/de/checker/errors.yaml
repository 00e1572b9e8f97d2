error: 'Fehler: {message}'
placed: '{place}: {message}'
file_and_line: '{file}, Zeile {line}'
line: Zeile {line}
nearest: Meinten Sie „{name}“?
choices: 'Zur Wahl stehen: {names}.'
stopped: Abgebrochen. Es ist keine halb geschriebene Datei zurückgeblieben.
system:
  cause: '{reason}.'
  remedy: >-
    Prüfen Sie die Zugriffsrechte des Ordners und den freien Speicherplatz, und versuchen Sie es erneut.
unspellable:
  cause: Die Zeichenkodierung dieses Systems, {encoding}, kann {text} nicht darstellen.
  remedy: Setzen Sie die Umgebungsvariable PYTHONUTF8 auf 1.
repeated_option:
  cause: '{option} ist mehrfach angegeben.'
  remedy: Geben Sie die Option nur einmal an.
repeated_for_problems:
  cause: '{option} ist mehrfach angegeben, gilt aber für den ganzen Aufruf.'
  remedy: >-
    Geben Sie die Option nur einmal an, mit Kommas zwischen den Elementen einer Liste. Für Aufgaben mit verschiedenen
    Optionen verwenden Sie eine Plandatei, etwa mit 'problems: [{cell: A, level: easy}, {cell: E, level: hard}]'.
