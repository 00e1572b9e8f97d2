only_follows: No es más que una consecuencia del error en {steps}.
right_choice: La opción correcta es «{value}».
right_value: El valor correcto es {value}.
right_direction: La dirección correcta es {vector}.
right_direction_whole: La dirección correcta es {vector}, o bien {whole}.
one_direction: Una dirección correcta es {vector}.
one_direction_whole: Una dirección correcta es {vector}, o bien {whole}.
likely_cause: "Causa probable: {causes}."
or: ", o bien "
zero_vector: El vector nulo no tiene dirección.
length: Su norma es {length}, no 1.
other_eigenvalue: u = {vector} es un vector propio, pero asociado al valor propio {own}, no a {value}.
no_multiple: "Cu = {image} no es múltiplo de u = {vector}: con λ = {value}, λu = {scaled}."
nor_printed: Tampoco lo es el producto de la matriz impresa por u, {image}.
angle: El vector se desvía {angle}°.
not_the_covariance_of_data: Esta no es la matriz de covarianzas de los datos.
not_the_covariance_of_givens: Esta no es la matriz de covarianzas que corresponde al enunciado.
not_the_correlation_of_data: Esta no es la matriz de correlaciones de los datos.
not_the_correlation_of_givens: Esta no es la matriz de correlaciones que corresponde al enunciado.
not_symmetric: No es simétrica.
rank: Su rango es {rank}, pero con {rows} puntos puede ser como mucho {most}.
diagonal: Una matriz de correlaciones tiene unos en la diagonal.
sum_not_zero: La suma sobre todas las observaciones debe ser cero, pero es {total}.
sum_not_one: Las proporciones deben sumar 1, pero estas suman {total}.
over_trace: >-
  {value} no puede ser un valor propio: supera la traza, {trace}, que es la suma de todos los valores propios.
negative: "{value} no puede ser un valor propio: una varianza nunca es negativa."
too_many: Hay {positive} valores propios positivos, pero con {rows} puntos puede haber como mucho {most}.
wrong_sum: Suman {total}, pero la traza es {trace}.
wrong_product: Su producto es {product}, pero el determinante es {determinant}.
