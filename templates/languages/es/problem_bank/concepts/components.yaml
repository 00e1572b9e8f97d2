flipped-component:
  question: Si un vector sirve como CP1, su opuesto también.
  reason: Al invertir el sentido, todas las puntuaciones cambian de signo, y su varianza no se altera.
right-angles:
  question: >-
    Dos vectores propios de una matriz de covarianzas asociados a valores propios distintos son siempre ortogonales.
  reason: >-
    La matriz es simétrica, así que al aplicarla a cualquiera de los dos vectores se obtiene el mismo producto escalar
    con el otro. Por tanto, el producto escalar de ambos da lo mismo multiplicado por un valor propio que por el
    otro, luego es cero.
widest-direction:
  question: >-
    No hay ninguna dirección en la que las observaciones proyectadas tengan más varianza que en la de la CP1.
  reason: >-
    La varianza en la dirección de cualquier vector unitario es una media ponderada de los valores propios, así
    que no puede superar al mayor, que es la varianza en la dirección de la CP1.
squared-weights:
  question: Los cuadrados de las coordenadas de la CP2 suman 1.
  reason: >-
    Esa suma es el cuadrado de la norma del vector, y toda componente tiene norma 1, sea cual sea su valor propio.
pc2-in-a-plane:
  question: Con dos variables, cualquier vector unitario ortogonal a la CP1 sirve como CP2.
  reason: La CP2 es ortogonal a la CP1. En el plano solo hay dos vectores unitarios así, y son opuestos.
pc2-in-space:
  question: Con tres variables, cualquier vector unitario ortogonal a la CP1 sirve como CP2.
  reason: >-
    De entre esos vectores, la CP2 debe ser uno de varianza máxima. En el ejemplo, el tercer eje es ortogonal a
    la CP1, pero el segundo tiene más varianza.
one-pc1:
  question: Salvo por el signo, la CP1 es siempre única.
  reason: >-
    Solo es así si el mayor valor propio no se repite. En el ejemplo todas las direcciones tienen la misma varianza,
    así que cualquier vector unitario sirve como CP1.
widest-feature:
  question: >-
    Si una variable tiene más varianza que cualquiera de las demás, la CP1 tiene la dirección del eje de esa variable.
  reason: >-
    Si esa variable está correlacionada con otra, alguna combinación de las dos tiene más varianza que ella sola.
summed-weights:
  question: Las coordenadas de la CP1 siempre suman $1$ o $-1$.
  reason: Son sus cuadrados los que suman 1. Las coordenadas no son proporciones.
any-eigenvector:
  question: Cualquier vector propio de la matriz de covarianzas, una vez normalizado, sirve como CP1.
  reason: >-
    Debe estar asociado, además, al mayor valor propio. En el ejemplo, la CP2 también es un vector propio unitario
    y tiene menos varianza.
regression-line:
  question: >-
    Con dos variables correlacionadas, la CP1 es paralela a la recta de regresión por mínimos cuadrados de la segunda
    sobre la primera.
  reason: >-
    La regresión hace pequeñas las distancias verticales, y el ACP, las perpendiculares. La pendiente de la recta
    de regresión es la covarianza dividida entre la primera varianza. En el ejemplo vale $2/5$, mientras que la
    CP1 tiene pendiente $1/2$.
aim-of-pc1:
  question: >-
    Se proyectan las observaciones sobre una dirección. ¿Qué se consigue al elegir la CP1 como esa dirección?
  options:
    widest: que su varianza sea la mayor posible
    narrowest: que su varianza sea la menor posible
    range: que su recorrido sea el mayor posible
    mean: que su media sin centrar sea la mayor posible
  reason: >-
    El ACP maximiza la varianza. En el ejemplo, el recorrido es mayor en una diagonal del rectángulo que en la CP1,
    y la media está en otra dirección distinta.
closest-line:
  question: >-
    Se representa una variable frente a otra. De todas las rectas que pasan por la media, la que tiene la dirección
    de la CP1 minimiza una suma. ¿Cuál?
  options:
    perpendicular: la de los cuadrados de las distancias perpendiculares de las observaciones a la recta
    vertical: la de los cuadrados de las distancias verticales de las observaciones a la recta
    horizontal: la de los cuadrados de las distancias horizontales de las observaciones a la recta
    unsquared: la de las distancias perpendiculares de las observaciones a la recta, sin elevarlas al cuadrado
  reason: >-
    Por el teorema de Pitágoras, el cuadrado de la puntuación de una observación más el de su distancia a la recta
    da el cuadrado de su distancia a la media. Por eso, hacer grande una suma hace pequeña la otra. Las distancias
    verticales y las horizontales dan las dos rectas de regresión. En el ejemplo, la suma de las distancias sin
    elevar al cuadrado es menor para el primer eje que para la CP1.
falling-cloud:
  question: >-
    Un conjunto de datos tiene dos variables, cuya covarianza es negativa. ¿Qué se deduce sobre las dos coordenadas
    de la CP1?
  options:
    opposite: tienen signos opuestos
    negative: las dos son negativas
    equal: tienen igual valor absoluto
    zero: una de ellas es cero
  reason: >-
    Una variable tiende a bajar cuando la otra sube, así que la nube se alarga sobre una recta decreciente. Se puede
    elegir cuál de las coordenadas es la negativa, y sus valores absolutos dependen de las varianzas.
singular-vector:
  question: >-
    La matriz de datos centrados tiene una observación en cada fila. Un vector singular por la derecha asociado a su mayor
    valor singular sirve como CP1.
  reason: >-
    La matriz de covarianzas es un múltiplo de ${sym_centered}^{{sym_transpose}} {sym_centered}$, cuyos vectores propios
    son los vectores singulares por la derecha. Los valores propios de este producto son los cuadrados de los valores
    singulares, así que el orden es el mismo.
inverse-of-components:
  question: La inversa de la matriz cuyas columnas son todas las componentes es su traspuesta.
  reason: >-
    Los elementos del producto de la traspuesta por la matriz son los productos escalares de las componentes. Valen 1 en
    la diagonal y 0 fuera de ella.
narrowest-direction:
  question: Las observaciones proyectadas nunca tienen menos varianza en otra dirección que en la de la CP2.
  reason: >-
    La componente de menor varianza es la última. La CP2 solo alcanza ese mínimo si hay dos variables, o si los valores
    propios siguientes son iguales al suyo.
