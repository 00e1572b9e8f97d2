error: "Error: {message}"
placed: "{place}: {message}"
file_and_line: "{file}, línea {line}"
line: Línea {line}
nearest: ¿Quería decir «{name}»?
choices: "Elija entre: {names}."
stopped: Interrumpido. No ha quedado ningún archivo a medio escribir.
system:
  cause: "{reason}."
  remedy: Compruebe los permisos de la carpeta y el espacio libre, y vuelva a intentarlo.
unspellable:
  cause: La codificación de este sistema, {encoding}, no puede representar {text}.
  remedy: Asigne el valor 1 a la variable de entorno PYTHONUTF8.
repeated_option:
  cause: La opción {option} aparece más de una vez.
  remedy: Indíquela una sola vez.
repeated_for_problems:
  cause: La opción {option} aparece más de una vez, y se aplica a toda la ejecución.
  remedy: >-
    Indíquela una sola vez, con comas entre los elementos de una lista. Si los problemas llevan opciones distintas,
    use un archivo de plan que contenga, por ejemplo, «problems: [{cell: A, level: easy}, {cell: E, level: hard}]».
