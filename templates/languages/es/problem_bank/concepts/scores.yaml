mean-of-scores:
  question: En cada componente, las puntuaciones de las observaciones suman cero.
  reason: Una puntuación es una combinación lineal de variables centradas, y cada variable centrada suma cero.
covariance-of-scores:
  question: >-
    Las puntuaciones en la CP1 y las puntuaciones en la CP2 tienen covarianza cero, por muy correlacionadas que
    estén las variables.
  reason: >-
    Esa covarianza es el segundo valor propio por el producto escalar de las dos componentes, que son ortogonales.
distances-on-all:
  question: >-
    Si se retienen todas las componentes, la distancia entre dos observaciones cualesquiera es la misma con sus
    puntuaciones que con sus variables originales.
  reason: >-
    Centrar traslada la nube, y las componentes son ejes ortogonales y unitarios. Ninguna de las dos cosas cambia
    las distancias.
distances-on-pc1:
  question: Proyectar dos observaciones sobre la CP1 nunca aumenta la distancia entre ellas.
  reason: >-
    El cuadrado de su distancia es una suma de cuadrados, uno por componente, y al proyectar solo se conserva el
    primero.
one-more-component:
  question: Retener una componente más nunca aumenta la suma de los cuadrados de los errores de reconstrucción.
  reason: >-
    Esa suma es el producto del divisor por la suma de los valores propios descartados, y ninguno de ellos es negativo.
independent-scores:
  question: Las puntuaciones en componentes distintas son estadísticamente independientes entre sí.
  reason: >-
    Tienen covarianza cero, lo que solo descarta una tendencia lineal. En el ejemplo, las observaciones están sobre
    una parábola y la primera puntuación determina la segunda.
above-the-mean:
  question: >-
    Si todas las coordenadas de la CP1 son positivas, una observación con puntuación positiva está por encima de
    la media en todas las variables.
  reason: >-
    Un valor alto en una variable puede compensar con creces un valor bajo en otra, como ocurre con la primera observación
    del ejemplo.
selecting-features:
  question: Retener solo la CP1 equivale a quedarse con una de las variables originales y descartar las demás.
  reason: >-
    Una puntuación es una combinación lineal de las variables. En el ejemplo hacen falta las dos para calcularla.
rebuilding-a-sample:
  question: >-
    Al multiplicar cada componente por la puntuación de una observación en ella y sumar todos los resultados, se
    recupera la observación original.
  reason: Se obtiene la observación centrada. Falta volver a sumar la media.
farthest-sample:
  question: >-
    La observación más alejada de la media tiene siempre la mayor puntuación en la CP1, en valor absoluto.
  reason: >-
    Una observación puede estar lejos de la media en la dirección de una componente posterior, como la última del
    ejemplo.
score-of-a-new-sample:
  question: >-
    Una vez hecho el ACP, llega una nueva observación. Su puntuación en la CP1 es el producto escalar de la CP1
    por un vector. ¿Cuál?
  options:
    centered: la observación menos la media de las anteriores
    raw: la observación tal como se ha medido
    own: la observación menos la media de sus coordenadas
    scaled: la observación reescalada para que tenga norma 1
  reason: >-
    Las puntuaciones se miden desde la media de los datos con los que se hizo el ACP, así que una nueva observación
    se centra igual que ellos.
matrix-of-scores:
  question: >-
    Las puntuaciones en todas las componentes forman un nuevo conjunto de datos. ¿Cuál es su matriz de covarianzas?
  options:
    eigenvalues: una matriz diagonal con los valores propios de la original
    variances: una matriz diagonal con las varianzas de las variables originales
    identity: la matriz identidad, con unos en la diagonal
    same: la matriz de covarianzas de las variables originales
  reason: >-
    Cada valor propio es la varianza de las puntuaciones en su componente, y dos componentes distintas tienen covarianza
    cero.
what-is-lost:
  question: >-
    Se reconstruyen las observaciones con cierto número de componentes, las primeras. Se suman los cuadrados de los
    errores y se divide entre el divisor de la matriz de covarianzas. ¿Qué se obtiene?
  options:
    dropped: la suma de los valores propios descartados
    kept: la suma de los valores propios retenidos
    squares: la suma de los cuadrados de los valores propios descartados
    share: la proporción del total que suponen los valores propios descartados
  reason: >-
    El error al cuadrado de una observación es la suma de los cuadrados de sus puntuaciones en las componentes descartadas,
    cuyas varianzas son los valores propios descartados. En el ejemplo se retiene la CP1, así que los errores son
    la segunda columna de las puntuaciones.
second-pca:
  question: Un segundo ACP, aplicado a las puntuaciones en todas las componentes, da los mismos valores propios que el primero.
  reason: La matriz de covarianzas de las puntuaciones ya es diagonal, y tiene en la diagonal esos valores propios.
curved-cloud:
  question: Si hay dos variables y una es función de la otra, basta la CP1 para reconstruir las observaciones sin error.
  reason: >-
    El ACP solo detecta direcciones rectas. En el ejemplo, las observaciones están sobre una parábola y el segundo valor
    propio no es cero.
zero-score:
  question: Una observación cuya puntuación en la CP1 es cero coincide con la media de los datos.
  reason: Puede estar muy alejada en la dirección de una componente posterior, como la segunda observación del ejemplo.
