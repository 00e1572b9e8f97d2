title: Correlaciones con la CP1
question: Calcule la correlación de las puntuaciones en la CP1 con cada variable.
quiz:
  label: "{feature}:"
  type_only: Escriba solo el valor absoluto del resultado correspondiente a la variable {feature}.
hint: Multiplique cada peso de la CP1 unitaria por √λ y divida entre la desviación típica de esa variable.
solution:
  covariances: >-
    Las puntuaciones tienen varianza ${sym_eigenvalue}_1$, y su covarianza con una variable es ${sym_eigenvalue}_1$
    por el peso de esta en la CP1 unitaria.
  method: >-
    Por tanto, cada correlación es el peso por ${root}$, dividido entre la desviación típica de la variable.
  method_standardized: >-
    Por tanto, cada correlación es el peso por ${root}$, dividido entre la desviación típica de la variable, que
    tras tipificar vale 1.
  either_sign: Con la CP1 opuesta, todas cambian de signo.
