title: Qué cabe esperar
question:
  data: >-
    Antes de calcular, esboce el diagrama de dispersión de {feature_2} frente a {feature_1}. ¿Cuál es la tendencia
    general?
  matrix: "Antes de calcular: ¿qué tendencia general se vería al representar {feature_2} frente a {feature_1}?"
  spectrum: "Antes de calcular: ¿explica la CP1 por sí sola más de la mitad de la varianza total?"
options:
  rising: creciente
  falling: decreciente
  flat: nula
  'yes': sí
  'no': 'no'
hint: Vuelva a mirar los datos del enunciado y compare su previsión con sus cálculos.
solution:
  over_half_rule: >-
    La CP1 explica más de la mitad de la varianza si y solo si su valor propio supera la suma de todos los demás.
  over_half: Aquí tenemos ${largest}$ frente a ${others}$, luego sí la supera.
  not_over_half: Aquí tenemos ${largest}$ frente a ${others}$, luego no la supera.
  from_covariance: La covarianza entre {first} y {second} es ${covariance}$, y su signo indica la tendencia.
  sketch: Representamos {second} frente a {first}. De izquierda a derecha, los puntos son {points}.
  plot: Representamos {second} frente a {first}.
  flat: En conjunto no hay pendiente.
  flat_expect_zero: >-
    En conjunto no hay pendiente: las subidas y las bajadas se compensan, así que cabe esperar que la covarianza
    de estas dos variables sea cero.
  constant: >-
    No hay tendencia, porque la variable {feature} es constante. Cabe esperar, pues, que la covarianza de estas
    dos variables sea cero.
  upward: La tendencia es creciente.
  downward: La tendencia es decreciente.
  weakly_upward: La tendencia es creciente, aunque débil.
  weakly_downward: La tendencia es decreciente, aunque débil.
  expect_positive: Cabe esperar, pues, una covarianza positiva.
  expect_negative: Cabe esperar, pues, una covarianza negativa.
  expect_positive_pair: Cabe esperar, pues, una covarianza positiva entre estas dos variables.
  expect_negative_pair: Cabe esperar, pues, una covarianza negativa entre estas dos variables.
  same_sign: La CP1 sigue la tendencia, así que sus dos coordenadas deberían tener el mismo signo.
  opposite_signs: La CP1 sigue la tendencia, así que sus dos coordenadas deberían tener signos opuestos.
