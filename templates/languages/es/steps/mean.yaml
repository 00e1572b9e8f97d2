title: Vector de medias
question:
  unscaled: Calcule el vector de medias ${sym_mean}$.
  standardized: Calcule el vector de medias ${sym_mean}$ de los datos originales.
quiz:
  label: "{feature}:"
  type_only: Escriba solo el valor correspondiente a la variable {feature}.
  as_correction: "{title}: el valor correspondiente a la variable {feature}."
hint: Sume cada columna y divida entre el número de filas.
mistakes:
  wrong-divisor: Una media es la suma de la columna dividida entre el número de filas, sea cual sea el divisor de
    C.
solution:
  method: >-
    El ACP mide la dispersión en torno a la media. Sumamos cada columna y dividimos entre ${sym_rows} = {rows}$.
