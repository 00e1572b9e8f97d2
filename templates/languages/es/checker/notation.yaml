too_many_numbers: Contiene más de {limit} números.
too_long: Tiene más de {limit} caracteres y no es una simple tabla de números.
too_deep: Hay más de {limit} niveles de anidamiento.
too_many_digits: El número {text} tiene más de {limit} cifras.
out_of_range: "Hay un número fuera de rango: el límite es 10^{limit}, y ±{limit} para los exponentes."
two_comma_readings: >-
  Por sus comas, se puede leer como {first} o como {second}. Use el punto para los decimales y no separe los millares.
two_readings: Se puede leer como {first} o como {second}. Escriba la forma que corresponda.
open_signs: Elija un solo signo para cada elemento.
whole_summary: Contiene varias filas de un resumen. Deje solo la que se pide en este apartado.
sides_differ: Los dos miembros de «=» no coinciden. Dé un solo valor.
ends_early: "Termina antes de tiempo: falta un número, o cerrar un paréntesis o un corchete."
unexpected: No se esperaba {text} después de {before}.
unexpected_start: No se esperaba {text} al principio.
unexpected_line_break: No se esperaba un salto de línea después de {before}.
stray_character: "{text} no significa nada aquí."
not_a_number: "{text} no es un número."
no_number: No contiene ningún número.
letter: Hay una letra donde debe ir un número.
list: Hay una lista donde debe ir un solo número.
variable_zero: Numere las variables a partir de 1.
wrong_arguments: "{function} no admite {count} números."
too_many_levels: Tiene más niveles de corchetes o paréntesis que una matriz.
uneven_brackets: La fila {row} no lleva los mismos corchetes o paréntesis que la fila 1.
uneven_rows:
  one: La fila {row} tiene {count} elemento, pero la fila 1 tiene {first}.
  other: La fila {row} tiene {count} elementos, pero la fila 1 tiene {first}.
division_by_zero: Contiene una división entre cero.
negative_root: Contiene la raíz de un número negativo.
degree: El exponente de la incógnita debe ser un número entero entre 0 y {limit}.
