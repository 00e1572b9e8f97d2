title: Qué cambia
question: Antes de calcular, indique a qué afecta este cambio. Se considera que la CP1 es la misma si solo cambia de signo.
options:
  neither: los valores propios no cambian, y la CP1 tampoco
  eigenvalues: los valores propios cambian, pero la CP1 no
  direction: los valores propios no cambian, pero la CP1 sí
  both: los valores propios cambian, y la CP1 también
hint: Imagine la nube antes y después. ¿Se estira o se encoge? ¿Apunta su eje más largo en otra dirección?
change:
  shift: Ahora se suma el vector ${by}$ a cada observación.
  scale_all: Ahora se multiplican por ${by}$ todos los valores de las dos variables.
  scale_one: >-
    Ahora se multiplican por ${by}$ todos los valores de ${feature}$, y la otra variable se deja como está.
  rotate: >-
    Ahora se gira la nube: cada observación $({sym_feature}_1, {sym_feature}_2)$ se sustituye por $({first},\ {second})$.
  swap: Ahora se intercambian las dos variables.
  copy: Ahora se añade una tercera variable ${third}$, que es una copia exacta de ${feature}$.
  repeat: >-
    Hay ${sym_rows} = {samples}$ observaciones y el divisor es ${divisor}$. Ahora cada observación figura ${by}$
    veces. El divisor sigue siendo ${divisor}$, donde ${sym_rows}$ es el nuevo número de observaciones.
  divisor: >-
    Hay ${sym_rows} = {samples}$ observaciones y el divisor era ${divisor}$. Ahora se usa en su lugar el divisor
    ${other_divisor}$.
reason:
  shift: La media se traslada con las observaciones, así que los datos centrados no cambian.
  scale_all: >-
    Cada desviación respecto de la media se multiplica por ${by}$, luego cada producto de dos de ellas se multiplica
    por ${square}$.
  scale_one: >-
    Las desviaciones de ${feature}$ respecto de su media se multiplican por ${by}$. Con ello su varianza se multiplica
    por ${square}$ y la covarianza por ${by}$, mientras que la otra varianza no cambia.
  rotate: Un giro mueve toda la nube y conserva todas sus distancias.
  swap: >-
    Intercambiar las variables refleja la nube respecto de la diagonal, lo que conserva todas sus distancias.
  copy: >-
    La copia tiene la varianza y las covarianzas de ${feature}$, así que esa variable cuenta ahora dos veces.
  repeat: >-
    La media no cambia, y cada suma de productos se multiplica por ${by}$. El divisor pasa de ${old}$ a ${new}$.
  divisor: Las sumas de productos no cambian, pero se dividen entre ${new}$ y no entre ${old}$.
solution:
  effect:
    same: >-
      Por tanto, la matriz de covarianzas es la misma, y también lo son sus valores propios y las componentes.
    multiple: >-
      Por tanto, toda la matriz de covarianzas se multiplica por ${factor}$. Eso multiplica los valores propios
      y conserva los vectores propios y su orden.
    rigid: >-
      La dispersión a lo largo de los ejes de la nube no cambia, y tampoco los valores propios. Las componentes
      se mueven con la nube.
    total: La varianza total, que es la suma de los valores propios, pasa de ${before}$ a ${after}$.
    same_total: La varianza total, que es la suma de los valores propios, sigue siendo ${before}$.
    stretched: >-
      Cambiar la escala de un eje altera el equilibrio entre las dos variables y, con él, la dirección de la CP1.
    copied: Aparece un tercer valor propio, y la CP1 pasa a tener una tercera coordenada.
    keeps_pc1: En este caso la CP1 queda sobre la misma recta que antes.
  covariance:
    multiple: Todos los elementos se multiplican por el mismo factor.
    same: Ningún elemento cambia.
    scale_one: Solo cambian los elementos en los que interviene la variable reescalada.
    rotate: >-
      Cada nueva variable es una combinación lineal de las antiguas. Para obtener un elemento, multiplicamos cada
      elemento antiguo por un coeficiente de cada una de las dos nuevas variables y sumamos.
    swap: Las dos varianzas se intercambian y la covarianza no cambia.
    copy: La tercera fila y la tercera columna repiten las de la variable copiada.
  eigenvalues:
    same: La matriz de covarianzas es la misma, así que los valores propios son los de antes.
    multiple: Al multiplicar una matriz por un número, cada valor propio queda multiplicado por ese número.
    rigid: La nube conserva su forma y su tamaño, así que los valores propios son los de antes.
    scale_one: >-
      Los valores propios no se reescalan uno a uno. Su suma es la nueva traza, ${total}$. Su producto es el determinante,
      que se multiplica por el cuadrado del factor: ${product}$.
    copy: >-
      La variable menos su copia es siempre cero, así que un valor propio es $0$. La suma de los otros dos es la
      nueva traza, ${total}$. Contar dos veces una variable duplica su varianza, igual que multiplicarla por la
      raíz cuadrada de 2, y por tanto duplica el producto de esos dos valores: ${product}$.
    roots: "Son las raíces de ${polynomial}$:"
  pc:
    multiple: >-
      Un múltiplo positivo de una matriz tiene los mismos vectores propios y en el mismo orden, así que esta componente
      sigue teniendo la dirección de ${old}$.
    rigid: >-
      La componente se transforma igual que cada observación, así que su antigua dirección ${old}$ pasa a ser ${moved}$.
    copy: >-
      Una variable y su copia tienen filas iguales en la matriz, luego reciben el mismo peso, y la componente tiene
      la dirección de ${unknowns}$. La fila {number} de la matriz por este vector debe dar el valor propio por la
      coordenada {number}: ${says}$. Una solución es ${found}$.
    simplified: Este vector es múltiplo de ${simplified}$.
    unit: Al dividir entre su norma se obtiene el vector unitario.
