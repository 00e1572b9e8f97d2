matrix-of-z-scores:
  question: >-
    Si se usa el mismo divisor en todos los cálculos, la matriz de covarianzas de las variables tipificadas es la
    matriz de correlaciones de las originales.
  reason: >-
    Al tipificar, cada covarianza se divide entre las dos desviaciones típicas, y esa es la definición de correlación.
correlation-trace:
  question: La suma de los valores propios de una matriz de correlaciones es el número de variables.
  reason: Su suma es la traza, y todos los elementos de la diagonal valen 1.
units-and-correlation:
  question: >-
    Medir una variable en centímetros en lugar de en metros no cambia ningún valor propio de la matriz de correlaciones.
  reason: >-
    La variable y su desviación típica se multiplican por el mismo factor, así que sus valores tipificados no cambian.
standardized-pair:
  question: >-
    Si dos variables tienen correlación positiva, la CP1 de su matriz de correlaciones les da el mismo peso.
  reason: >-
    Las dos filas de la matriz suman lo mismo, así que $(1, 1)$ es un vector propio. Su valor propio es el que supera
    a 1.
alike-already:
  question: >-
    Si todas las variables tienen la misma varianza, tipificar deja igual la proporción de varianza de la CP1.
  reason: >-
    En ese caso la matriz de correlaciones es la de covarianzas dividida entre esa varianza, así que todos los valores
    propios cambian en el mismo factor.
standardized-pc1:
  question: >-
    La matriz de covarianzas y la matriz de correlaciones de un conjunto de datos dan la misma CP1, salvo por el
    signo.
  reason: >-
    La matriz de covarianzas favorece a las variables de mayor varianza. Al tipificar desaparece esa ventaja.
standardized-and-uncorrelated:
  question: Tipificar las variables hace que queden incorreladas.
  reason: Hace que todas las varianzas valgan 1, pero no cambia ninguna correlación.
standardized-weights:
  question: Una vez tipificadas las variables, todas las coordenadas de la CP1 tienen el mismo valor absoluto.
  reason: >-
    Las variables pasan a tener la misma varianza, pero sus pesos siguen dependiendo de cómo estén correlacionadas.
standardized-share:
  question: Tipificar las variables nunca aumenta la proporción de varianza de la CP1.
  reason: >-
    Puede aumentarla o reducirla. En el ejemplo, una variable de gran varianza y sin relación con las demás pesa más que
    un par de variables correlacionadas, hasta que se tipifican todas.
unrelated-units:
  question: >-
    Ninguna variable es constante, y se miden en unidades no comparables. ¿Qué transformación hace que la proporción
    de varianza de la CP1 no dependa de las unidades elegidas?
  options:
    standardize: dividir cada variable entre su propia desviación típica
    center: restar a cada variable su propia media
    variance: dividir cada variable entre su propia varianza
    common: dividir todas las variables entre la mayor desviación típica
  reason: >-
    La desviación típica tiene la unidad de su variable, así que la unidad se cancela. La varianza tiene esa unidad al
    cuadrado, y ni centrar ni dividir entre un número común cambian ninguna proporción. El segundo ejemplo es el
    primero con la primera variable multiplicada por 2: las proporciones cambian, pero la matriz de correlaciones no.
eigenvalues-of-a-pair:
  question: Dos variables tienen correlación $r$. ¿Cuáles son los valores propios de su matriz de correlaciones?
  options:
    plus-minus: $1 + r$ y $1 - r$
    squared: $1 + r^2$ y $1 - r^2$
    entries: $1$ y $r$
    shares: $r^2$ y $1 - r^2$
  reason: La matriz multiplica $(1, 1)$ por $1 + r$, y $(1, -1)$ por $1 - r$.
ever-smaller-unit:
  question: >-
    Hay dos variables, y ninguna es constante. La primera se multiplica por números cada vez mayores, y los datos
    no se tipifican. ¿A qué dirección tiende la CP1?
  options:
    first: al eje de la primera variable
    second: al eje de la segunda variable
    diagonal: a una diagonal entre los ejes
    same: a la dirección que tenía al principio
  reason: >-
    La primera varianza crece con el cuadrado del factor, hasta ser casi todo el total. Por eso se tipifican las
    variables con unidades no comparables. En el segundo ejemplo el factor es 100.
