title: Varianza en una dirección
question:
  unscaled: Calcule la varianza de los datos en la dirección de ${direction}$.
  standardized: Calcule la varianza de los datos tipificados en la dirección de ${direction}$.
hint: >-
  Normalice el vector, multiplíquelo por la matriz y calcule el producto escalar del resultado con ese mismo vector.
mistakes:
  not-normalized: El vector debe tener norma 1. Interviene dos veces, así que divida entre el cuadrado de su norma.
solution:
  method: >-
    La varianza en la dirección de un vector unitario ${sym_candidate}$ es su producto escalar con ${matrix} {sym_candidate}$.
    Lo más cómodo es usar ${sym_direction}$ tal cual y dividir al final entre el cuadrado de su norma.
