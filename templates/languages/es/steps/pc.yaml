title: Componente principal {number}
question:
  given:
    unit: Dé la CP{number}, con norma 1.
    any_length: Dé un vector con la dirección de la CP{number}. No hace falta normalizarlo.
  first:
    any_length: Halle una primera componente principal (CP1), ${sym_component}_1$. No hace falta normalizarla.
    unit: Halle una primera componente principal (CP1), ${sym_component}_1$. Debe tener norma 1.
  second:
    any_length: Halle la CP2, ${sym_component}_{2}$, ortogonal a la CP1 que ha dado. No hace falta normalizarla.
    unit: Halle la CP2, ${sym_component}_{2}$, ortogonal a la CP1 que ha dado. Debe tener norma 1.
  later:
    any_length: >-
      Halle la CP{number}, ${sym_component}_{{number}}$, ortogonal a las componentes que ya ha dado. No hace falta
      normalizarla.
    unit: >-
      Halle la CP{number}, ${sym_component}_{{number}}$, ortogonal a las componentes que ya ha dado. Debe tener
      norma 1.
quiz:
  question:
    given: Dé un vector con la dirección de la CP{number}.
    first: Halle una primera componente principal (CP1), ${sym_component}_1$.
    second: Halle la CP2, ${sym_component}_{2}$, ortogonal a la CP1 que ha dado.
    later: Halle la CP{number}, ${sym_component}_{{number}}$, ortogonal a las componentes que ya ha dado.
  label: "{feature}:"
  type_only: Normalice el vector y escriba solo el valor absoluto de su producto escalar con $({vector})$.
  as_correction: "{title}: el valor absoluto de su producto escalar con $({vector})$, tras normalizar el vector."
hint: >-
  Cu no es múltiplo de este vector. Vuelva a resolver (C − λI)u = 0 y compruébelo con Cu = λu. Si el enunciado da
  los vectores propios, tome el asociado al valor propio que corresponde.
reminder: >-
  Resuelva (C − λI)u = 0 para el valor propio de esta componente y compruebe que Cu = λu. Si el enunciado da los
  vectores propios, tome el asociado a ese valor propio.
solution:
  in_its_row: Según la tabla, la dirección de la CP{number} es ${vector}$.
  picked: >-
    Las componentes se numeran de mayor a menor valor propio, sea cual sea el orden de la tabla. Por tanto, la CP{number}
    corresponde a ${eigenvalue}$, en la fila {row}, y tiene la dirección ${vector}$.
  first_axis: >-
    Aquí ${matrix}$ es la identidad multiplicada por ${factor}$, así que aplica el mismo factor a todos los vectores:
    todo vector no nulo es vector propio, y cualquiera es una respuesta correcta. Tomamos el primer eje.
  next_axis:
    one: Sirve cualquier dirección ortogonal a la anterior. Tomamos el eje siguiente.
    other: Sirve cualquier dirección ortogonal a las anteriores. Tomamos el eje siguiente.
  scales_axes: >-
    Una matriz diagonal solo cambia la escala de cada eje, así que los vectores de la base canónica son vectores
    propios.
  diagonal: >-
    El valor propio ${eigenvalue}$ es la varianza de la variable {feature}, luego la CP{index} es el eje de esa
    variable.
  rank_one: >-
    Todas las filas de ${matrix}$ son múltiplos de ${name} = {vector}$, así que esa es la dirección de la CP1.
  two_correlated: >-
    Con dos variables tipificadas, las componentes tienen las direcciones de $(1, 1)$ y $(1, -1)$, y el signo de
    la correlación indica cuál es la CP1.
  sign_of_correlation: Aquí ${correlation}$, así que tomamos ${name} = {vector}$, cuya norma es ${length}$.
  are_perpendicular: En una matriz simétrica, los vectores propios asociados a valores propios distintos son ortogonales.
  perpendicular: "En el plano, basta intercambiar las coordenadas de la CP1 y cambiar un signo: se obtiene ${turned}$."
  perpendicular_same_length: >-
    En el plano, basta intercambiar las coordenadas de la CP1 y cambiar un signo: se obtiene ${turned}$, con la
    misma norma que antes.
  perpendicular_simplified: >-
    En el plano, basta intercambiar las coordenadas de la CP1 y cambiar un signo: se obtiene ${turned}$, que es
    múltiplo de ${name} = {vector}$.
  numerical: >-
    La CP{index} es un vector unitario, calculado numéricamente, que cumple ${equation}$ para ${eigenvalue}$.
  weights: Sus coordenadas son los pesos de las variables.
  repeated: Este valor propio es múltiple, así que hay otras direcciones igualmente correctas.
  largest_weights: "Estos son los {number} mayores:"
  feature_column: Variable
  weight_column: Peso
  same_eigenvalue: >-
    ${eigenvalue}$ es de nuevo el mismo valor propio, así que la CP{index} sale de las mismas soluciones, pero debe
    ser ortogonal a lo ya obtenido.
  already_perpendicular: La solución ${solution}$ ya lo es, así que tomamos ${name} = {vector}$.
  gram_schmidt: "Por el método de Gram-Schmidt, restamos a ${solution}$ su proyección sobre cada dirección anterior:"
  take_multiple: Sirve cualquier múltiplo, así que tomamos ${name} = {vector}$.
  first_eigenvector: >-
    La CP{index} es un vector propio asociado al mayor valor propio, ${eigenvalue}$, es decir, una solución no nula
    ${unknowns}$ de ${equation}$.
  later_eigenvector: >-
    La CP{index} es un vector propio asociado al valor propio ${eigenvalue}$, es decir, una solución no nula ${unknowns}$
    de ${equation}$.
  one_row_is_enough: Las dos filas son proporcionales, así que basta con una.
  simpler_solution: Una solución es ${solution}$, y un múltiplo suyo más sencillo es ${name} = {vector}$.
  row_reduce: >-
    Reducimos por filas. Primero simplificamos cada fila todo lo posible. Después hacemos ceros columna a columna,
    restando múltiplos de una fila a las demás, y volvemos a simplificar.
  one_free_unknown: >-
    Las filas que quedan dan {equations}. Hay una incógnita libre. Si la elegimos de modo que no aparezcan fracciones,
    obtenemos ${name} = {vector}$.
  several_free_unknowns: >-
    Solo queda {equations}, así que hay {number} incógnitas libres. Anulando cada vez todas menos una se obtienen
    {solutions}. Toda combinación lineal no nula de estos vectores es un vector propio, igualmente correcto. Tomamos
    ${name} = {sym_basis}_1$.
  already_unit: Ya tiene norma 1.
  either_sign: El vector unitario opuesto es igualmente correcto.
  any_multiple: Cualquier múltiplo no nulo de este vector es igualmente correcto.
mistakes:
  wrong-component: >-
    Es un vector propio asociado a otro valor propio. Las componentes se numeran de mayor a menor valor propio,
    y cada una es ortogonal a las filas de su propia matriz C − λI.
