sign-of-eigenvalues:
  question: Una matriz de covarianzas nunca tiene un valor propio negativo.
  reason: >-
    Cada valor propio es la varianza de las puntuaciones en su componente, y una varianza no puede ser negativa.
first-against-features:
  question: Ninguna variable tiene una varianza superior al mayor valor propio de la matriz de covarianzas.
  reason: >-
    La varianza de una variable es la varianza en la dirección de su eje, y ninguna dirección tiene más que la CP1.
product-of-eigenvalues:
  question: El producto de todos los valores propios es el determinante de la matriz de covarianzas.
  reason: >-
    En la base de las componentes, la matriz es diagonal y tiene en la diagonal los valores propios, y un cambio
    de base conserva el determinante.
zero-and-combination:
  question: Si un valor propio es cero, todas las observaciones tienen la misma puntuación en su componente.
  reason: >-
    El valor propio es la varianza de esas puntuaciones, y unos números con varianza cero son todos iguales.
few-samples:
  question: >-
    Con ${sym_rows}$ observaciones, a lo sumo ${sym_rows} - 1$ valores propios son mayores que cero, por muchas
    variables que haya.
  reason: >-
    Las observaciones centradas suman cero, así que generan un subespacio de dimensión ${sym_rows} - 1$ como máximo.
positive-eigenvalues:
  question: Si ninguna variable es constante, todos los valores propios son mayores que cero.
  reason: >-
    Si las observaciones están sobre una recta del plano, un valor propio es cero, aunque las dos variables cambien
    a lo largo de ella.
diagonal-entries:
  question: Los valores propios son las varianzas de las variables originales, ordenadas de mayor a menor.
  reason: >-
    Son las varianzas de las puntuaciones. Las dos listas suman lo mismo, pero difieren si hay variables correlacionadas.
negative-entry:
  question: Si una matriz de covarianzas tiene algún elemento negativo, tiene algún valor propio negativo.
  reason: >-
    Una covarianza negativa inclina las componentes. Los valores propios son varianzas, así que nunca son negativos.
equal-variances:
  question: Si todas las variables tienen la misma varianza, todos los valores propios son también iguales.
  reason: Aun en ese caso, la correlación estira la nube en unas direcciones y la aplasta en otras.
spread-of-scores:
  question: La desviación típica de las puntuaciones en una componente es el valor propio de esa componente.
  reason: El valor propio es su varianza, así que su desviación típica es la raíz cuadrada del valor propio.
eigenvalue-sum:
  question: ¿Cuánto suman los valores propios de una matriz de covarianzas?
  options:
    variances: la suma de las varianzas de las variables
    count: el número de variables que hay en los datos
    entries: la suma de todos los elementos de la matriz
    determinant: el determinante de la matriz
  reason: >-
    La suma de los valores propios es la traza, y en la diagonal están las varianzas. Las componentes reparten de
    otro modo la varianza total, sin añadirle nada.
from-singular-values:
  question: >-
    El mayor valor singular de la matriz de datos centrados de ${sym_rows}$ observaciones es ${sym_singular_value}$.
    ¿Cuál es el mayor valor propio de la matriz de covarianzas, con el divisor ${sym_rows} - 1$?
  options:
    squared-divided: ${sym_singular_value}^2 / ({sym_rows} - 1)$
    divided: ${sym_singular_value} / ({sym_rows} - 1)$
    squared: ${sym_singular_value}^2$
    all-squared: ${sym_singular_value}^2 / ({sym_rows} - 1)^2$
  reason: >-
    El cuadrado del valor singular es la suma de los cuadrados de las puntuaciones. Al dividirlo entre el divisor
    se obtiene la varianza de estas.
samples-on-a-line:
  question: >-
    Unas observaciones de tres variables están todas sobre una misma recta. ¿Cuántos de los tres valores propios
    son cero?
  options:
    two: exactamente dos
    one: exactamente uno
    none: ninguno de ellos
    three: los tres
  reason: >-
    Las observaciones varían a lo largo de la recta, pero no lo hacen en ninguna de las dos direcciones ortogonales a
    ella.
