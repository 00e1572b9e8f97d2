shifted-data:
  question: Sumar 100 a todos los valores de una variable no cambia ningún valor propio.
  reason: >-
    La media de la variable también aumenta en 100, así que los datos centrados y la matriz de covarianzas no cambian.
all-tripled:
  question: Multiplicar todas las variables por 3 deja igual la proporción de varianza de cada componente.
  reason: Cada valor propio se multiplica por 9, y su suma también.
rotated-eigenvalues:
  question: Girar toda la nube de observaciones alrededor del origen nunca cambia los valores propios.
  reason: Las componentes giran con la nube, y la dispersión a lo largo de cada una no cambia.
divisor-and-components:
  question: >-
    Un vector que sirve como CP1 con el divisor ${sym_rows} - 1$ sirve también como CP1 con el divisor ${sym_rows}$.
  reason: >-
    La matriz de covarianzas solo se multiplica por un número positivo, lo que conserva sus vectores propios y el
    orden de estos.
further-feature:
  question: Medir una variable más en las mismas observaciones nunca hace disminuir el mayor valor propio.
  reason: >-
    La antigua CP1, con peso 0 para la nueva variable, conserva la varianza que tenía. La nueva CP1 tiene al menos
    esa varianza.
copied-and-zero:
  question: Si una variable es una copia exacta de otra, algún valor propio es cero.
  reason: >-
    La diferencia de las dos variables es la misma en todas las observaciones, así que en esa dirección no hay varianza.
one-doubled:
  question: Multiplicar por 2 todos los valores de una sola variable deja igual la dirección de la CP1.
  reason: >-
    La nube se estira a lo largo de un eje, y la CP1 gira hacia él. En el segundo ejemplo se ha multiplicado por
    2 la primera variable.
all-doubled:
  question: Al multiplicar por 2 todos los datos, cada valor propio se multiplica por 2.
  reason: >-
    Los valores propios son varianzas, así que se multiplican por el cuadrado del factor. En el segundo ejemplo
    los datos se han multiplicado por 2.
divisor-and-eigenvalues:
  question: Los valores propios son los mismos con el divisor ${sym_rows}$ que con el divisor ${sym_rows} - 1$.
  reason: >-
    Se multiplican por $({sym_rows} - 1)/{sym_rows}$. Lo que no cambia son las componentes y las proporciones.
one-outlier:
  question: >-
    Si un conjunto de datos tiene cinco o más observaciones, una sola observación más no puede hacer girar la CP1 más
    de 45 grados.
  reason: >-
    La varianza se basa en distancias al cuadrado, así que una observación lo bastante alejada determina la CP1,
    por muchas otras que haya. En el segundo ejemplo la ha hecho girar un ángulo recto.
copied-and-largest:
  question: >-
    Una copia exacta de una variable no aporta información nueva, así que al añadirla el mayor valor propio no cambia.
  reason: >-
    La copia hace que la varianza de esa variable cuente dos veces. En el segundo ejemplo, la tercera variable es
    una copia de la primera.
without-centering:
  question: >-
    No hace falta centrar: si ${sym_data}$ es la matriz de datos originales, el vector propio asociado al mayor
    valor propio de ${sym_data}^{{sym_transpose}} {sym_data}$ es también la CP1.
  reason: >-
    Sin centrar, la distancia de la nube al origen cuenta como dispersión. En el ejemplo, ese vector propio es $(0,
    1)$, que apunta hacia la media.
negated-feature:
  question: >-
    Hay dos variables, y se cambian de signo todos los valores de la primera. ¿Cómo se obtiene una nueva CP1 a partir
    de la antigua?
  options:
    first: cambiando el signo del primer peso
    same: dejándola tal como estaba
    swap: intercambiando entre sí sus dos pesos
    turn: haciéndola girar un ángulo recto
  reason: >-
    La nube se refleja respecto del segundo eje, y la CP1 se refleja con ella. El segundo ejemplo es el primero
    reflejado.
listed-twice:
  question: >-
    El divisor es el número de observaciones. ¿Qué les ocurre a los valores propios si cada observación figura dos
    veces?
  options:
    same: se mantienen iguales
    double: se multiplican por 2
    half: se dividen entre 2
    fourfold: se multiplican por 4
  reason: La media no cambia, cada suma de productos se duplica y el divisor también.
constant-feature:
  question: >-
    Se añade una variable que vale 5 en todas las observaciones. ¿Qué valor propio aparece además de los que ya
    había?
  options:
    zero: $0$
    one: $1$
    value: $5$
    square: $25$
  reason: >-
    Al centrarla queda una columna de ceros, así que su varianza y su covarianza con cualquier otra variable son
    nulas.
