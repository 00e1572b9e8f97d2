precision: >-
  Dé cada respuesta de forma exacta (se admiten fracciones y raíces) o con al menos {decimals} decimales.
choices: >-
  Si hay que elegir, responda con una de las palabras propuestas. El nombre entre corchetes que sigue a cada apartado
  es el de su línea en `answer.yaml`.
total:
  one: Total:&nbsp;{count}&nbsp;punto.
  other: Total:&nbsp;{count}&nbsp;puntos.
problem: Problema {number}
answer_with: Responda {words}.
exam:
  working: >-
    Desarrolle los cálculos en el espacio que hay bajo cada apartado y escriba el resultado final en su recuadro.
  boxes: Escriba cada resultado final en su recuadro.
  choices: Si hay que elegir, marque una de las opciones propuestas.
  name: Escriba su nombre en todas las páginas.
  problem: Problema
  marks: Puntos
  awarded: Nota
  total: Total
centered: Los datos ya están centrados.
undivided: Use el divisor 1 para las varianzas y covarianzas, es decir, deje las sumas sin dividir.
divisor: Use el divisor ${divisor}$ para las varianzas y covarianzas.
standardize: >-
  Tipifique las variables: salvo que un apartado indique otra cosa, el ACP es el de la matriz de correlaciones ${sym_correlation}$.
arrange: >-
  Disponga estos valores en una matriz de datos ${sym_data}$ con las observaciones por filas y las columnas en este
  orden: {columns}.
table:
  one: >-
    La tabla recoge la matriz de datos ${sym_data}$, con ${sym_rows} = {rows}$ observaciones (filas) de ${sym_features}
    = {count}$ variable (columna).
  other: >-
    La tabla recoge la matriz de datos ${sym_data}$, con ${sym_rows} = {rows}$ observaciones (filas) de ${sym_features}
    = {count}$ variables (columnas).
plotted: El gráfico muestra {rows} observaciones de dos variables.
plotted_twice: >-
  El primer gráfico muestra {rows} observaciones de dos variables. No tenga en cuenta el dato atípico, salvo en
  los apartados que lo mencionen.
by_eye: Los dos ejes tienen la misma escala y las variables no están tipificadas. Responda a simple vista.
sample: Observación
left_out: En la tabla se omiten las {count} últimas variables.
named_covariance: "Las variables {names} tienen la siguiente matriz de covarianzas:"
covariance: >-
  Un conjunto de datos con ${sym_features} = {count}$ variables tiene la siguiente matriz de covarianzas:
eigenvalues:
  unscaled: >-
    La matriz de covarianzas ${sym_covariance}$ de un conjunto de datos tiene estos {count} valores propios:
  standardized: >-
    La matriz de correlaciones ${sym_correlation}$ de un conjunto de datos tiene estos {count} valores propios:
named_correlation: "Las variables {names} tienen la siguiente matriz de correlaciones:"
correlation: >-
  Un conjunto de datos con ${sym_features} = {count}$ variables tiene la siguiente matriz de correlaciones:
singular_values:
  unscaled: "Una matriz de datos centrados ${sym_centered}$ con {count} variables tiene estos valores singulares:"
  standardized: >-
    Una matriz de datos tipificados ${sym_standardized}$ con {count} variables tiene estos valores singulares:
samples: Hay ${sym_rows} = {rows}$ observaciones.
components:
  unscaled:
    one: La tabla recoge la primera componente principal de un conjunto de datos.
    other: Las filas de la tabla son las {count} primeras componentes principales de un conjunto de datos.
  standardized:
    one: La tabla recoge la primera componente principal de un conjunto de datos tipificados.
    other: >-
      Las filas de la tabla son las {count} primeras componentes principales de un conjunto de datos tipificados.
eigenpairs:
  unscaled: >-
    Cada fila de la tabla contiene un valor propio de una matriz de covarianzas ${sym_covariance}$, seguido de un
    vector propio asociado.
  standardized: >-
    Cada fila de la tabla contiene un valor propio de una matriz de correlaciones ${sym_correlation}$, seguido de
    un vector propio asociado.
unit_rows:
  one: El vector tiene norma 1.
  other: Todos los vectores tienen norma 1.
unscaled_rows:
  one: El vector no se ha normalizado.
  other: Los vectores no tienen necesariamente norma 1.
printed:
  unscaled: Se realiza un ACP sobre la matriz de covarianzas.
  standardized: Se realiza un ACP con las variables tipificadas.
  table: La tabla recoge el peso de cada variable en las primeras componentes.
  program: "Esta es la salida de {program}:"
eigenvalues_are: Los valores propios son {values}.
feature: Variable
component: Componente
eigenvalue: Valor propio
pc: CP{number}
mean: El vector de medias de los datos es ${mean}$.
std: Las desviaciones típicas de las variables son ${std}$.
known_eigenvalues: Sus valores propios son ${first}$ y ${second}$.
known_pc1: Su primera componente principal (CP1) tiene la dirección de ${direction}$.
after_the_change: >-
  Todos los apartados se refieren al ACP tras este cambio, cuya matriz de covarianzas es ${sym_covariance}$.
concepts: >-
  Una afirmación o una opción solo es correcta si se cumple para todos los conjuntos de datos que describe. Salvo
  que se indique otra cosa, hay al menos dos variables, las observaciones no son todas iguales y el ACP es el de
  la matriz de covarianzas. Las componentes tienen norma 1, son ortogonales y se numeran de mayor a menor valor
  propio. Las puntuaciones se miden desde la media.
point: Se tiene una nueva observación, ${point}$.
candidate: Alguien afirma que ${candidate}$ tiene la dirección de la primera componente principal.
hints:
  eigenvalue: "Indicación: uno de los valores propios de ${matrix}$ es ${formula}$."
  polynomial: "Indicación: el polinomio característico es ${formula}$."
  raw_eigenvalue: "Indicación: el mayor valor propio de la matriz de covarianzas ${sym_covariance}$ es ${formula}$."
working: >-
  Un estudiante ha resuelto este problema redondeando cada resultado. Ha cometido un único error y lo ha arrastrado.
unit: Las componentes principales deben tener norma 1.
step: Paso
result: Resultado del estudiante
