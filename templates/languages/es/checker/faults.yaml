threshold: El umbral es {threshold}, pero una proporción es mayor que 0 y como mucho 1 (100 %).
negative_given: El valor propio {value} es negativo, pero un valor propio es una varianza.
all_zero: Todos los valores propios son cero, así que no hay varianza que explicar.
one_sample: Los datos tienen una sola observación, y un solo punto no tiene dispersión.
nothing_varies: Nada varía, así que no hay varianza que explicar.
negative_variance: La varianza de la variable {feature} es {value}, pero una varianza no puede ser negativa.
constant: "La variable {feature} es constante, así que no se puede tipificar: su desviación típica es cero."
negative_eigenvalue: >-
  La matriz de covarianzas tiene el valor propio negativo {value}, así que no puede proceder de ningún conjunto
  de datos: alguna covarianza es demasiado grande para sus varianzas.
not_square:
  covariance: La matriz de covarianzas es de {rows} × {columns}, pero debe ser cuadrada.
  correlation: La matriz de correlaciones es de {rows} × {columns}, pero debe ser cuadrada.
not_symmetric:
  covariance: >-
    La matriz de covarianzas no es simétrica: en la fila {row}, columna {column} figura {value}, pero en la fila
    {column}, columna {row} figura {mirror}.
  correlation: >-
    La matriz de correlaciones no es simétrica: en la fila {row}, columna {column} figura {value}, pero en la fila
    {column}, columna {row} figura {mirror}.
diagonal_not_one: La correlación de la variable {feature} consigo misma es {value}, pero debe ser 1.
correlation_over_one: Una de las correlaciones es {value}, pero una correlación está entre −1 y 1.
impossible_correlations: >-
  La matriz de correlaciones tiene el valor propio negativo {value}, así que ningún conjunto de datos puede tener
  todas estas correlaciones a la vez.
negative_singular_value: El valor singular {value} es negativo, pero un valor singular es una longitud.
too_few_samples: >-
  Hay {positive} componentes con varianza no nula, y para eso hacen falta más de {samples} observaciones.
too_many_components: Hay {count} componentes, pero solo {features} variables. Cada fila es una componente.
zero_component: La fila {row} de las componentes es nula, así que no tiene dirección.
not_perpendicular: >-
  El producto escalar de las filas {first} y {second} de las componentes es {product}, pero las componentes son
  ortogonales. Cada fila es una componente.
std_not_positive: Una de las desviaciones típicas es {value}, pero para tipificar todas deben ser positivas.
zero_direction: La dirección es el vector nulo, que no apunta a ninguna parte.
