second-against-first:
  question: La CP2 nunca explica más varianza que la CP1.
  reason: Las componentes se numeran de mayor a menor valor propio. Las dos pueden explicar lo mismo.
least-share:
  question: >-
    Con ${sym_features}$ variables, la CP1 explica al menos una proporción $1/{sym_features}$ de la varianza total.
  reason: Hay ${sym_features}$ proporciones, que suman 1, y la mayor no puede ser inferior a su media.
all-components:
  question: Todas las componentes juntas explican toda la varianza, aunque las variables estén correlacionadas.
  reason: >-
    La suma de los valores propios es la traza de la matriz de covarianzas, que es la varianza total de las variables.
kaiser-keeps-some:
  question: >-
    Salvo que todos los valores propios sean iguales, al quedarse con los que superan su media (criterio de Kaiser)
    se retiene al menos una componente.
  reason: El mayor de varios números supera su media, salvo que sean todos iguales.
strictly-more:
  question: La CP1 siempre explica estrictamente más varianza que la CP2.
  reason: Explica al menos la misma. Las dos proporciones son iguales cuando el mayor valor propio se repite.
half-the-variance:
  question: La CP1 nunca explica menos de la mitad de la varianza total.
  reason: >-
    Eso está garantizado con dos variables. Con más, la varianza puede repartirse entre muchas direcciones.
separating-classes:
  question: >-
    Si un umbral sobre las puntuaciones en alguna componente separa dos clases de observaciones, también las separa
    algún umbral sobre las puntuaciones en la CP1.
  reason: >-
    El ACP no tiene en cuenta las clases, y la dirección de máxima varianza no tiene por qué distinguirlas. En el
    ejemplo, supongamos que las dos primeras observaciones forman una clase. La CP2 las separa de las demás, mientras
    que ambas clases tienen las mismas puntuaciones en la CP1.
share-and-correlation:
  question: Si la CP1 explica más del 90 % de la varianza, algunas de las variables están correlacionadas.
  reason: Basta con que una variable tenga una varianza mucho mayor que las demás.
share-of-pc1:
  question: ¿Cuál es la proporción de la varianza total que explica la CP1?
  options:
    sum: el mayor valor propio dividido entre la suma de todos los valores propios
    others: el mayor valor propio dividido entre la suma de los demás valores propios
    squares: el cuadrado del mayor valor propio dividido entre la suma de los cuadrados de todos
    singular: el mayor valor singular de los datos centrados dividido entre la suma de todos ellos
  reason: >-
    Los valores propios ya son varianzas, y entre todos suman el total. Los valores singulares hay que elevarlos
    antes al cuadrado.
reaching-a-threshold:
  question: >-
    Se quiere conservar al menos el 90 % de la varianza con el menor número posible de componentes. ¿Cuáles se retienen?
  options:
    reach: las primeras, hasta que la proporción acumulada sea del 90 % o más
    below: las primeras, mientras la proporción acumulada siga por debajo del 90 %
    own: todas las que expliquen por sí solas al menos el 10 %
    count: el primer 90 % de las componentes, redondeando al alza
  reason: >-
    La proporción acumulada es lo que explican las componentes retenidas, así que debe alcanzar el umbral.
round-cloud:
  question: >-
    Tres variables están incorreladas y tienen la misma varianza. ¿Qué parte de la varianza total explica la CP1?
  options:
    third: la tercera parte
    half: justo la mitad
    all: la totalidad
    none: nada en absoluto
  reason: >-
    Todas las direcciones tienen la misma varianza, así que las tres componentes se la reparten por igual. El ACP
    no tiene nada que comprimir.
