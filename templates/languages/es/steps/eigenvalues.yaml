title: Valores propios
question: Calcule todos los valores propios de ${matrix}$, de mayor a menor.
quiz:
  label: ${sym_eigenvalue}_{{number}} =$
  type_only:
    one: Escriba solo el mayor.
    other: Escriba solo el que ocupa el lugar {count}, de mayor a menor.
  as_correction:
    one: "{title}: el mayor."
    other: "{title}: el que ocupa el lugar {count}, de mayor a menor."
hint: >-
  Cada valor propio es una raíz de det(C − λI) = 0 y el cuadrado de la desviación típica de una componente. Ponga
  primero el mayor. Su suma es la traza.
solution:
  given: Vienen dados en el enunciado, y solo hay que ordenarlos.
  from_deviations: >-
    R muestra la desviación típica de cada componente. Al elevarla al cuadrado se obtiene el valor propio.
  shares_printed: >-
    Las proporciones y las proporciones acumuladas también se pueden leer directamente en las dos filas siguientes.
  found_before: Ya se han obtenido al calcular los valores singulares.
  from_singular_values: >-
    La matriz ${matrix}$ es ${product}$ dividida entre ${divisor}$, así que cada valor propio es el cuadrado de
    un valor singular dividido entre ${divisor}$. Es la varianza en la dirección de esa componente.
  from_singular_values_undivided: >-
    La matriz ${matrix}$ es ${product}$, así que cada valor propio es el cuadrado de un valor singular. Es la varianza
    en la dirección de esa componente.
  unknown_divisor: >-
    Cada valor propio es el cuadrado de un valor singular dividido entre ${divisor}$. Ese divisor no se conoce,
    pero se cancela en todas las proporciones y comparaciones, así que podemos tomarlo igual a 1.
  meaning: Los valores propios de ${matrix}$ son las varianzas en las direcciones de las componentes principales.
  diagonal: >-
    Aquí ${matrix}$ es diagonal, así que sus valores propios son los elementos de la diagonal. Los ordenamos de
    mayor a menor.
  rank_one: >-
    Todas las filas de ${matrix}$ son múltiplos de una misma fila, así que tiene rango 1. Solo hay un valor propio
    no nulo, que es igual a la traza:
  two_correlated: >-
    Con una matriz de correlaciones $2 \times 2$ no hace falta el polinomio: sus valores propios son 1 más la correlación
    y 1 menos la correlación.
  two_features: Son las soluciones de ${equation}$, que con dos variables es ${expanded}$.
  quadratic_factors: Queda ${polynomial}$, que se factoriza como ${factored}$.
  three_features: >-
    Son las soluciones de ${equation}$, que con tres variables es ${expanded}$. Aquí ${sym_minors}$ es la suma de
    los tres determinantes $2 \times 2$ que resultan de suprimir una fila y la columna del mismo índice.
  cubic: Queda ${polynomial}$.
  zero_root: "No hay término independiente, así que sacamos ${sym_eigenvalue}$ como factor común:"
  try_divisors: Buscamos una raíz entre los divisores del término independiente.
  try_simple_numbers: Buscamos una raíz entre los enteros pequeños y las fracciones sencillas.
  root_works: El valor ${sym_eigenvalue} = {root}$ lo es, ya que ${trial}$.
  divide: "Al dividir entre el factor correspondiente queda un polinomio de segundo grado:"
  divide_and_factor: >-
    Al dividir entre el factor correspondiente queda un polinomio de segundo grado, que a su vez se factoriza:
  other_roots: "La fórmula de la ecuación de segundo grado da las otras dos raíces:"
  polynomial_factors: "Son las raíces del polinomio característico, que se factoriza así:"
  blocks: >-
    Las dos primeras variables están incorreladas con las dos últimas, así que el polinomio característico es el
    producto de los de los dos bloques $2 \times 2$. Los coeficientes de cada uno salen de la traza y el determinante
    de su bloque:
  hinted_root: La indicación da una raíz, lo que ayuda a factorizar.
  by_the_determinant: >-
    La indicación da uno de ellos, ${root}$. La suma de los tres es la traza, y su producto, el determinante:
  other_two: >-
    Los otros dos tienen suma ${summed}$ y producto ${product}$, lo que da una ecuación de segundo grado.
  by_the_trace: "La indicación da uno de ellos, ${root}$. La suma de los dos es la traza, de donde sale el otro:"
  read_off: "Son las raíces del polinomio de la indicación, cada uno de cuyos factores se anula en una de ellas:"
  numerical: >-
    Son las soluciones de la ecuación ${equation}$. Aquí sería demasiado largo resolverla a mano, así que se calculan
    numéricamente.
