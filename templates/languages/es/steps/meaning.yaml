title: Interpretación de la CP1
question: ¿Qué dice la CP1 sobre los datos?
options:
  a: las dos variables crecen a la vez, y pesa más la variable {feature_1}
  b: las dos variables crecen a la vez, y pesa más la variable {feature_2}
  c: una variable crece cuando la otra decrece, y pesa más la variable {feature_1}
  d: una variable crece cuando la otra decrece, y pesa más la variable {feature_2}
hint: >-
  Los signos de la CP1 indican si las variables se mueven en el mismo sentido, y los valores absolutos, cuál pesa
  más.
solution:
  weights: >-
    En la CP1, la variable {first} tiene peso ${first_weight}$ y la variable {second}, peso ${second_weight}$.
  same_sign: Los signos son iguales, así que a lo largo de la CP1 las dos crecen a la vez.
  opposite_signs: Los signos son opuestos, así que a lo largo de la CP1 una crece cuando la otra decrece.
  barely_larger_weight: >-
    Los valores absolutos de los pesos coinciden en las cifras mostradas, pero el de la variable {feature} es ligeramente
    mayor, porque también lo es su varianza.
  larger_weight: >-
    En valor absoluto, el mayor peso es el de la variable {feature}: en las unidades dadas, es la que más cambia
    a lo largo de la CP1.
