title: Cargas
question: >-
  Calcule la matriz de cargas ${sym_loadings}$: cada columna es una componente unitaria multiplicada por la raíz
  cuadrada de su valor propio.
quiz:
  heading: CP{number}
  type_only: Escriba solo el valor absoluto del elemento de la fila {row}, columna {column}.
hint: >-
  Multiplique cada componente unitaria por la raíz cuadrada de su valor propio y póngala en una columna.
mistakes:
  rows-for-columns: >-
    Se han intercambiado filas y columnas. A cada variable le corresponde una fila, y a cada componente, una columna.
  variance-for-std: Cada componente está multiplicada por su valor propio. Multiplique por la raíz cuadrada de este.
solution:
  method: >-
    Multiplicamos cada componente unitaria por su desviación típica. Es igualmente correcto cambiar de signo una
    columna entera. Algunos libros y programas llaman «cargas» (*loadings*) a las propias componentes unitarias.
  correlations: >-
    Las variables están tipificadas, así que cada carga es la correlación entre una variable y una componente.
  feature: Variable
  pc: CP{number}
