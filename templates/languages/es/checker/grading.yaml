no_such_step: No hay ningún paso llamado {name}.
cannot_be_checked: "No se puede comprobar: {reason}"
read_as: Se ha leído como {value}.
not_checked: No se puede comprobar hasta que se corrijan los datos del enunciado.
not_marked: No se califica, porque el propio problema está mal planteado.
by_hand: Este apartado se corrige a mano.
not_a_choice: "{text} no es ninguna de las opciones. Escriba una de estas: {options}."
bad_labels: Las etiquetas no son los números del 1 al {last}, cada uno una sola vez.
imprecise: >-
  La diferencia podría deberse al redondeo, pero el valor es demasiado impreciso para darlo por bueno. Dé el valor
  exacto, o conserve {decimals} decimales aquí y en todos los pasos anteriores.
and: " y "
follows: Bien calculado a partir de lo que usted obtuvo en {steps}.
trivial: >-
  Está bien calculado a partir de lo que usted obtuvo en {steps}, pero tras ese error no quedaba nada que calcular,
  así que no puntúa.
follows_from:
  one: Bien calculado a partir de su respuesta al apartado {parts}.
  other: Bien calculado a partir de sus respuestas a los apartados {parts}.
left_nothing:
  one: >-
    Está bien calculado a partir de su respuesta al apartado {parts}, pero tras ese error no quedaba nada que calcular,
    así que no puntúa.
  other: >-
    Está bien calculado a partir de sus respuestas a los apartados {parts}, pero con ellas no quedaba nada que calcular,
    así que no puntúa.
foreign: >-
  Está bien calculado, pero a partir de una matriz que no sale de estos datos con un solo error. Vuelva a calcular
  la matriz de covarianzas y siga desde ahí.
rival: Se obtiene el mismo valor si {cause}.
earlier_slip: >-
  Un solo error en un paso anterior daría este resultado. Compruebe que ha copiado bien los datos y que cada columna
  centrada suma cero.
all_but:
  entry: Todo es correcto salvo el elemento {number}.
  cell: Todo es correcto salvo el elemento de la fila {row}, columna {column}.
  pair: Todo es correcto salvo el elemento de la fila {row}, columna {column} y su simétrico.
look_at:
  entry: Revise el elemento {number}.
  cell: Revise el elemento de la fila {row}, columna {column}.
  pair: Revise el elemento de la fila {row}, columna {column} y su simétrico.
needs:
  matrix: En este paso se pide una matriz de {rows} × {columns}.
  list:
    one: En este paso se pide un solo número.
    other: En este paso se pide una lista de {count} números.
this_is:
  matrix: Esto es una matriz de {rows} × {columns}.
  list:
    one: Esto es un solo número.
    other: Esto es una lista de {count} números.
include_zeros: Incluya los ceros y los valores repetidos.
