title: Datos proyectados
question:
  unscaled: >-
    Calcule ${sym_projected} = {points} {sym_components}$, donde ${points}$ es la matriz de datos centrados y las
    columnas de ${sym_components}$ son todas las componentes principales, en orden y con norma 1.
  standardized: >-
    Calcule ${sym_projected} = {points} {sym_components}$, donde ${points}$ es la matriz de datos tipificados y
    las columnas de ${sym_components}$ son todas las componentes principales, en orden y con norma 1.
quiz:
  heading: CP{number}
  type_only: Escriba solo el valor absoluto del elemento de la fila {row}, columna {column}.
hint: >-
  Multiplique los datos centrados por la matriz cuyas columnas son las componentes unitarias, en orden.
solution:
  axes: Colocamos las componentes unitarias por columnas, empezando por la CP1.
  columns: >-
    Cada columna de ${sym_projected} = {data} {sym_components}$ contiene las puntuaciones en una componente. Es
    igualmente correcto cambiar de signo una columna entera.
