title: Desviaciones típicas
question:
  unscaled: Calcule la desviación típica de cada variable.
  standardized: Calcule la desviación típica de cada variable en los datos originales.
quiz:
  label: "{feature}:"
  type_only: Escriba solo el valor correspondiente a la variable {feature}.
  as_correction: "{title}: el valor correspondiente a la variable {feature}."
hint: >-
  Una desviación típica es la raíz cuadrada de una varianza de la diagonal de la matriz de covarianzas.
solution:
  method: >-
    La desviación típica es la raíz cuadrada de la varianza, y las varianzas están en la diagonal de ${sym_covariance}$.
