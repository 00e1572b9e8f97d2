title: Correlaciones con las componentes
question: >-
  Calcule la correlación de cada variable con las puntuaciones en cada componente. Ponga una fila por variable y
  una columna por componente.
quiz:
  heading: CP{number}
  type_only: Escriba solo el valor absoluto del elemento de la fila {row}, columna {column}.
hint: >-
  Multiplique cada peso de una componente unitaria por su √λ y divida entre la desviación típica de esa variable.
solution:
  method: >-
    Multiplicamos el peso de la variable en la componente unitaria por la desviación típica de la componente, y
    dividimos entre la de la variable. Es igualmente correcto cambiar de signo una columna entera.
  standardized: Tras tipificar, la desviación típica de cada variable vale 1.
