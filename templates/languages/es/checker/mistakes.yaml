zero-vector:
  cause: se ha tomado el vector nulo como vector propio
  hint: >-
    El vector nulo cumple Cu = λu para todo λ, pero no tiene dirección, así que no es un vector propio. Dé un valor
    no nulo a una coordenada y despeje las demás.
wrong-divisor:
  label: otro divisor
  cause: se ha usado un divisor equivocado
  hint: >-
    Esto es lo que sale con otro divisor. Compruebe cuál indica el enunciado y que ha dividido entre él una sola
    vez.
factor-not-squared:
  cause: no se ha elevado al cuadrado el factor de una variable
  hint: >-
    Una varianza es una media de cuadrados, así que el factor que multiplica a una variable interviene dos veces
    en su varianza.
change-misread:
  cause: se ha leído mal el cambio
  hint: >-
    Esto corresponde a otro cambio. Compruebe qué variable cambia, o en qué sentido gira la nube.
wrong-component:
  label: otro valor propio
  cause: el resultado corresponde a otra componente
  hint: >-
    Esto corresponde a otro valor propio. Las componentes se numeran de mayor a menor valor propio: compruebe qué
    λ ha usado.
not-orthogonal:
  cause: las componentes de un valor propio múltiple no se han elegido ortogonales
  hint: >-
    Es un vector propio, pero las componentes deben ser además ortogonales: su producto escalar con cada una de
    las componentes anteriores que usted ha dado debe ser cero.
not-normalized:
  label: sin normalizar
  cause: no se ha normalizado la componente
  hint: Se ha usado la dirección sin normalizarla. Divida antes el vector entre su norma.
not-centered:
  label: sin centrar
  cause: no se han centrado los datos
  hint: Esto es lo que sale con los datos sin centrar. Reste antes la media de cada columna.
not-standardized:
  label: otra escala
  cause: se han confundido los datos originales con los tipificados
  hint: >-
    Aquí se han confundido los datos originales con los tipificados. Compruebe si este paso se refiere a la matriz
    de covarianzas o a la de correlaciones.
sign-slip:
  label: error de signo
  cause: se ha perdido un signo
  hint: >-
    Hay un signo equivocado, aunque los valores absolutos son correctos. Siga la pista a cada signo menos en este
    paso.
transposed-data:
  label: filas por columnas
  cause: se han intercambiado filas y columnas
  hint: >-
    Se han intercambiado filas y columnas. Las filas son las observaciones: las medias se calculan por columnas,
    y la matriz de covarianzas es XᵀX entre el divisor, con una fila y una columna por variable.
sigma-for-lambda:
  label: confusión de σ y λ
  cause: se han confundido los valores propios con valores singulares o desviaciones típicas
  hint: >-
    Se han confundido los valores propios con valores singulares o desviaciones típicas. Un valor propio es una
    varianza: el cuadrado de una desviación típica, o σ² entre el divisor. Las proporciones se calculan con los
    valores propios.
wrong-roots:
  label: raíces erróneas
  cause: se ha resuelto mal la ecuación característica
  hint: >-
    La suma de estos valores es la traza, pero su producto no es el determinante. Revise el término independiente
    del polinomio característico y, después, sus raíces.
wrong-total:
  label: total erróneo
  cause: la proporción se ha calculado sobre un total equivocado
  hint: >-
    Una proporción es un valor propio dividido entre la suma de todos, y una proporción acumulada es la suma de
    esas proporciones. Compruebe entre qué ha dividido y cuál de las dos se pide.
k-off-by-one:
  label: una de más o de menos
  cause: el recuento se ha detenido en una componente equivocada
  hint: >-
    Compare cada proporción acumulada con el umbral y deténgase en la primera que sea mayor o igual que él. Una
    proporción igual al umbral ya lo alcanza.
rows-for-columns:
  label: fila de V
  cause: se han leído los vectores propios en las filas de V
  hint: >-
    Esto es una fila de la matriz de vectores propios, o bien las coordenadas están en otro orden. Los vectores
    propios son las columnas: compruebe el suyo con Cu = λu.
entry-slip:
  cause: se ha copiado o calculado mal un elemento
  hint: Hay un elemento equivocado, y los demás son correctos. Vuelva a calcularlo.
roots-not-halved:
  label: sin dividir entre 2
  cause: no se ha dividido entre 2 en la fórmula de la ecuación de segundo grado
  hint: >-
    Estos valores suman el doble de la traza. En la fórmula de la ecuación de segundo grado se divide entre dos,
    así que tome la mitad de cada raíz.
trace-sign:
  label: signo de la traza
  cause: se ha puesto la traza con el signo equivocado en el polinomio característico
  hint: >-
    Estos valores suman la traza cambiada de signo. En el polinomio característico la traza lleva signo menos, y
    un valor propio es una varianza, así que nunca es negativo.
plus-lambda:
  label: C + λI
  cause: se ha sumado λ a la diagonal de C
  hint: Este vector cumple una ecuación de C + λI. Reste λ en la diagonal y resuelva (C − λI)u = 0.
row-as-vector:
  label: fila de C − λI
  cause: se ha tomado como vector una fila de C − λI
  hint: >-
    Esto es una fila de C − λI. Cada fila es una ecuación que el vector debe cumplir, así que el vector es ortogonal
    a ella.
squared-length:
  label: ÷ norma al cuadrado
  cause: se ha dividido el vector entre el cuadrado de su norma
  hint: >-
    El vector está dividido entre el cuadrado de su norma. Calcule antes la raíz cuadrada de la suma de cuadrados.
vectors-for-loadings:
  cause: se han tomado como cargas las componentes unitarias, como hacen algunos libros
  hint: >-
    Esto sale de las componentes unitarias, que algunos libros y programas llaman «cargas» o «loadings». Aquí una
    carga es el peso por √λ: multiplique cada componente por la raíz de su valor propio.
variance-for-std:
  cause: se ha usado una varianza en lugar de una desviación típica
  hint: >-
    Hay una varianza donde debería ir su raíz cuadrada. Calcule la raíz para obtener la desviación típica.
not-squared:
  cause: no se ha dejado como tal una suma de cuadrados
  hint: Se pide una suma de cuadrados. Eleve cada término al cuadrado, sume y no extraiga la raíz.
negated-polynomial:
  cause: se ha dado det(C − λI) en lugar de det(λI − C)
  hint: >-
    Todos los signos están cambiados, como en det(C − λI) cuando el orden es impar. Las raíces son las mismas, pero
    det(λI − C) empieza con signo más.
wrong-bar:
  cause: se han comparado los valores propios con un valor equivocado
  hint: >-
    Cuente los valores propios que superan su media. Esa media solo es uno con variables tipificadas, y un valor
    propio igual a ella no cuenta.
