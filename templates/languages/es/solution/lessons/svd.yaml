lesson: >-
  El ACP y la descomposición en valores singulares son un mismo cálculo. Si ${decomposition}$, entonces ${product}$. Por
  tanto, los vectores singulares por la derecha, que son las columnas de ${sym_components}$, son las componentes
  principales, y ${relation}$. Las proporciones de varianza se calculan con los cuadrados de los valores singulares,
  nunca con los valores singulares sin más.
