title: El primer error
question: ¿Cuál es el primer paso cuyo resultado es incorrecto?
hint: >-
  Rehaga los cálculos desde el principio y deténgase en el primer paso en el que obtenga otro resultado.
solution:
  method: >-
    En los pasos anteriores se han rehecho los cálculos desde el principio. Comparamos con ellos, por orden, los
    resultados del estudiante, teniendo en cuenta el redondeo y que el signo de una componente es arbitrario.
  sound_steps:
    one: El primer paso es correcto.
    other: Los {count} primeros pasos son correctos.
  first_to_differ: El primero que no coincide es *{step}*.
  first_to_differ_with_value: El primero que no coincide es *{step}*, donde el estudiante ha obtenido ${value}$.
  divisor_used: "El estudiante ha usado un divisor equivocado: {used} en lugar de {right}."
  shares_swapped: >-
    El estudiante ha confundido la proporción de cada componente con las proporciones acumuladas, que son sus sumas
    parciales.
  mistakes:
    wrong-divisor: >-
      El estudiante ha usado un divisor equivocado, así que todos los valores salen multiplicados por un mismo factor.
    not-centered: El estudiante ha usado los datos originales, sin restar la media.
    sign-slip: Los valores absolutos son correctos, pero hay un signo equivocado.
    wrong-roots: >-
      La suma de estos valores es la traza, pero su producto no es el determinante, así que no son las raíces del
      polinomio característico.
    wrong-component: >-
      El estudiante ha tomado el vector propio de otro valor propio. Las componentes se numeran de mayor a menor
      valor propio.
    not-normalized: El estudiante no ha normalizado la componente.
    sigma-for-lambda: >-
      El estudiante ha confundido los valores propios, que son varianzas, con sus raíces cuadradas o con los valores
      singulares.
    wrong-total: >-
      El estudiante ha dividido entre un total equivocado. Una proporción se calcula sobre la suma de todos los
      valores propios.
    transposed-data: >-
      El estudiante ha intercambiado filas y columnas. Las filas son las observaciones, así que se suma por columnas.
    rows-for-columns: >-
      El estudiante ha leído una fila de la matriz de vectores propios, o ha puesto las coordenadas en otro orden.
      Los vectores propios son las columnas de esa matriz.
    not-standardized: El estudiante ha confundido los datos originales con los tipificados.
    not-orthogonal: Es un vector propio, pero no es ortogonal a las componentes anteriores.
    zero-vector: El vector nulo no tiene dirección, así que nunca es un vector propio.
    k-off-by-one: >-
      El estudiante se ha detenido en una componente equivocada. Decide la primera proporción acumulada que es mayor
      o igual que el umbral.
    roots-not-halved: >-
      El estudiante no ha dividido entre 2 en la fórmula de la ecuación de segundo grado, así que estos valores
      suman el doble de la traza.
    trace-sign: El estudiante ha puesto la traza con el signo equivocado en el polinomio característico.
    plus-lambda: El estudiante ha sumado el valor propio a la diagonal en lugar de restarlo.
    row-as-vector: >-
      El estudiante ha tomado como vector una fila del sistema, cuando el vector debe ser ortogonal a esa fila.
    squared-length: El estudiante ha dividido la componente entre el cuadrado de su norma.
    change-misread: El estudiante ha cambiado la otra variable, o ha girado la nube en sentido contrario.
    factor-not-squared: El estudiante ha multiplicado una varianza por el factor de la variable, y no por su cuadrado.
    entry-slip: El estudiante se ha equivocado en un elemento; los demás son correctos.
  some_signs: Cambiar todos los signos no importaría, pero cambiar solo algunos sí.
  later_steps: Los pasos posteriores también pueden estar mal, pero el error empieza aquí.
