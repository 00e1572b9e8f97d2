control_character:
  cause: Contiene el carácter de control {text}.
  remedy: Bórrelo.
bad_quotes:
  cause: En {text}, las comillas no se cierran o encierran una barra invertida.
  remedy: Ponga el texto entre comillas simples.
bad_brackets:
  cause: En {text} hay un corchete o una llave sin cerrar, o falta una coma en su interior.
  remedy: Añada el cierre y separe los elementos con comas.
no_colon:
  cause: Faltan los dos puntos después de «{name}».
  remedy: "Escriba «{name}: …» bajo «problem:», o borre la línea."
bad_layout:
  cause: No se entiende la estructura en {text}.
  remedy: >-
    Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios y
    no con tabuladores.
indented_under_value:
  cause: Las líneas que siguen a esta tienen más sangría que ella.
  remedy: >-
    Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios y
    no con tabuladores.
second_document:
  cause: El archivo continúa aquí, tras una línea «---».
  remedy: Enumere los ejercicios bajo «exercises:».
too_deep:
  cause: Hay más de {limit} niveles de anidamiento.
  remedy: Quite los corchetes que sobran.
alias:
  cause: Un valor empieza por & o *, como si remitiera a otro.
  remedy: Escriba el valor completo.
repeated:
  cause: "{key} aparece dos veces: aquí y en la línea {line}."
  remedy: Deje solo una.
not_text:
  cause: «{name}» debe ser un único texto.
  remedy: Póngalo entre comillas.
name_not_text:
  cause: Lo que precede a los dos puntos no es un nombre.
  remedy: Póngalo entre comillas.
not_entries:
  file:
    cause: "Un archivo de ejercicios debe contener entradas de la forma «nombre: valor»."
    remedy: >-
      Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios
      y no con tabuladores.
  exercise:
    cause: "Un ejercicio debe contener entradas de la forma «nombre: valor»."
    remedy: >-
      Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios
      y no con tabuladores.
  problem:
    cause: "El problema debe contener entradas de la forma «nombre: valor»."
    remedy: >-
      Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios
      y no con tabuladores.
  working:
    cause: "La resolución debe contener entradas de la forma «nombre: valor»."
    remedy: >-
      Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios
      y no con tabuladores.
  block:
    cause: "«{name}» debe contener entradas de la forma «nombre: valor»."
    remedy: >-
      Escriba cada «nombre: valor» en su propia línea, con la misma sangría que las vecinas, hecha con espacios
      y no con tabuladores.
stray:
  file: "{key} no puede figurar en un archivo de ejercicios."
  exercise: "{key} no puede figurar en un ejercicio."
  problem: "{key} no puede figurar en el problema."
  working: "{key} no puede figurar en la resolución."
  block: "{key} no puede figurar en «{name}»."
empty:
  cause: El archivo está vacío.
  remedy: Un ejercicio necesita «problem:» con sus datos y, después, «answer:» o «claims:».
only_comments:
  cause: Todas las líneas del archivo empiezan por «#», así que todo él es un comentario.
  remedy: "Si se han perdido los saltos de línea, vuelva a poner cada «nombre: valor» en su propia línea."
only_words:
  cause: El archivo no contiene ningún ejercicio.
  remedy: Un ejercicio necesita «problem:» con sus datos y, después, «answer:» o «claims:».
no_problem:
  cause: Al ejercicio le falta el problema.
  remedy: Un ejercicio necesita «problem:» con sus datos y, después, «answer:» o «claims:».
newer_format:
  cause: El archivo tiene el formato {found}, pero esta versión de pcagen solo lee hasta el formato {format}.
  remedy: Actualice pcagen para leerlo.
unknown_format:
  cause: El archivo tiene el formato {found}, pero esta versión de pcagen solo lee hasta el formato {format}.
  remedy: "Escriba «format: {format}»."
plan:
  cause: Esto es un plan, no un archivo de ejercicios ni una clave de respuestas.
  remedy: La clave de respuestas de una hoja es su archivo teacher/key.yaml.
not_a_dict:
  cause: «{name}» debe ser un dict.
  remedy: Dé nombre a cada valor, como en dict(data=X) o dict(pc1=v).
outside_exercises:
  cause: «{name}» está fuera de los ejercicios.
  remedy: Póngalo con sangría bajo su ejercicio.
exercises_not_listed:
  cause: «exercises» debe ser una lista.
  remedy: "Empiece cada ejercicio con un guion: «- id: 1»."
repeated_id:
  cause: Hay dos ejercicios con el identificador {id}.
  remedy: Dé uno distinto a cada ejercicio.
loose_step:
  cause: «{name}» no lleva sangría, así que no pertenece a ningún bloque.
  remedy: Póngalo con sangría bajo «answer:» o «claims:».
loose_given:
  cause: «{name}» no lleva sangría, así que no pertenece a ningún bloque.
  remedy: Póngalo con sangría bajo «problem:».
damaged_record:
  cause: "«{name}» debe contener entradas de la forma «nombre: valor»."
  remedy: Recupérelo de una copia de seguridad.
bad_marks:
  cause: «{name}» vale {text} puntos.
  remedy: Indique un número entre 0 y {limit}.
extra_not_listed:
  cause: «extra» debe ser una lista de {limit} apartados como máximo.
  remedy: "Empiece cada apartado con un guion: «- markdown: Explique por qué.»"
no_markdown:
  cause: A un apartado de «extra» le falta la pregunta.
  remedy: Añádale «markdown».
marks_twice:
  cause: Los puntos de «{name}» figuran en «extra».
  remedy: Quítelo de «marks».
marks_of_step: puntos de {step}
no_numbers:
  cause: El problema no contiene números.
  remedy: Añádale «data», «covariance», «correlation», «eigenvalues», «singular_values» o «components».
two_sources:
  cause: El problema da a la vez «{first}» y «{second}».
  remedy: Para que se compruebe «{second}», póngalo bajo «claims:».
unreadable:
  cause: No se puede leer «{name}». {reason}
  remedy: Corríjalo y vuelva a intentarlo.
out_of_range:
  cause: «{name}» contiene números fuera del intervalo de 10^-{limit} a 10^{limit}.
  remedy: Cambie las unidades.
too_many_rows:
  cause: Hay {count} filas, y el límite es {limit}.
  remedy: Use una muestra.
too_many_features:
  cause: Hay {count} variables, y el límite es {limit}.
  remedy: Compruebe que las filas son las observaciones, o use menos variables.
eigenvalues_not_listed:
  cause: «{name}» es una matriz.
  remedy: Indique una lista, como [12, 5, 3].
not_rows:
  cause: «{name}» no es una lista de filas.
  remedy: "Escríbalo así: [[5, 2], [2, 4]]."
not_one_number:
  cause: «{name}» es una lista.
  remedy: Indique un solo número.
not_a_flag:
  cause: «{name}» es {text}.
  remedy: Escriba true o false.
wrong_length:
  cause: El número de elementos de «{name}» es {count}.
  remedy: Indique uno por cada una de las {size} variables.
bad_divisor:
  cause: El divisor es {text}.
  remedy: Escriba n-1, n o 1.
bad_keep:
  cause: «keep» no es un número de componentes.
  remedy: Indique un número entero entre 1 y {size}.
bad_samples:
  cause: «samples» no es un número de observaciones.
  remedy: Indique un número entero mayor o igual que 2.
bad_hints:
  cause: «hints» nombra una indicación que este problema no puede llevar.
  remedy: "Un problema con datos o con una matriz puede llevar estas: {names}."
bad_printed:
  cause: Este problema no se puede presentar como la salida de un programa.
  remedy: >-
    Dé a «printed» uno de estos valores: {names}. Indique, con decimales, hasta {limit} valores en «eigenvalues»
    y al menos dos vectores unitarios en «components».
bad_biplot:
  cause: «biplot» no contiene dos puntuaciones por observación.
  remedy: Indique una fila por observación, con sus puntuaciones en la CP1 y la CP2.
bad_features:
  cause: «features» debe ser una lista de {size} nombres.
  remedy: "Escríbalo así: [altura, peso]."
choices_not_listed:
  cause: «choices» debe ser una lista de {limit} entradas como máximo.
  remedy: Recupérelo del archivo que generó pcagen.
unknown_rule:
  cause: Una pregunta de tipo test tiene la regla {text}.
  remedy: "Indique una de estas: {rules}."
bad_options:
  cause: Una pregunta de tipo test debe tener entre 2 y {limit} opciones distintas.
  remedy: Recupérelo del archivo que generó pcagen.
change_needs_matrix:
  cause: «change» necesita una matriz «covariance» de dos variables, y solo puede ir junto a {names}.
  remedy: Quite el resto.
unknown_change:
  cause: El tipo de cambio indicado es {text}.
  remedy: "Indique uno de estos: {kinds}."
change_entries:
  cause: Las entradas de «change» no son las del tipo «{kind}».
  remedy: "Indique solo estas: {names}."
bad_change:
  rotate:
    cause: «by» no contiene el coseno y el seno de un ángulo.
    remedy: Indique dos fracciones cuyos cuadrados sumen 1, como [3/5, 4/5].
  repeat:
    cause: «by» no es un número de repeticiones.
    remedy: Indique un número entero entre 2 y 100.
  scale_all:
    cause: El factor es 0.
    remedy: Indique otro.
  scale_one:
    cause: El factor es 0.
    remedy: Indique otro.
  feature:
    cause: «feature» no es el número de una variable.
    remedy: Indique 1 o 2.
  samples:
    cause: «samples» no es un número de observaciones.
    remedy: Indique un número entero entre 2 y {limit}.
  divisor:
    cause: Un cambio no puede partir de este divisor.
    remedy: Escriba n-1 o n.
web_page:
  cause: Esto es una página web, y no contiene nada de lo que se escribió en ella.
  remedy: Ábrala en el navegador en el que escribió las respuestas y guarde answer.yaml con el botón que hay al final.
