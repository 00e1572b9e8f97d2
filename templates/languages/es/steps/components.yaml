title: Todas las componentes
question: >-
  Calcule la matriz ${sym_components}$ cuyas columnas son las componentes principales, en orden y con norma 1.
quiz:
  heading: CP{number}
  type_only: Escriba solo el valor absoluto del elemento de la fila {row}, columna {column}.
hint: >-
  Cada columna es un vector propio unitario, el del mayor valor propio va primero y las columnas son ortogonales.
mistakes:
  rows-for-columns: Estas son las componentes por filas, como las muestra scikit-learn. Ponga cada una en una columna.
  wrong-component: Las columnas no están en el orden correcto. Primero va la componente de mayor valor propio.
solution:
  method: >-
    Colocamos las componentes unitarias por columnas, empezando por la CP1. Es igualmente correcto cambiar de signo
    una columna entera.
  tied: >-
    Si un valor propio es múltiple, sirve cualquier base ortonormal de su subespacio propio.
  equations:
    unscaled: >-
      Cada columna da la ecuación de su componente, en la que ${sym_placed_feature}_j$ es la variable $j$ menos
      su media:
    standardized: >-
      Cada columna da la ecuación de su componente, en la que ${sym_placed_feature}_j$ es la variable $j$ tipificada:
  order: "Las variables se numeran en este orden: {names}."
