title: ACP a mano
no_script: Esta página necesita JavaScript. Actívelo y vuelva a cargarla.
problems: Problemas
problem: Problema {number}
variant: Variante {number} de {count}
solved_variant: Variante {number} de {count} ✓
variants: Variante
one_mark: "{marks} punto"
marks: "{marks} puntos"
score: "{score} de {marks} puntos"
total: "Su nota: {score} de {marks}"
solved_sets:
  one: "{solved} de {count} variante resuelta"
  other: "{solved} de {count} variantes resueltas"
typing: >-
  Haga los cálculos en papel y escriba después sus respuestas. Se admiten valores exactos, como 7/13 o 2/sqrt(19),
  y valores con al menos {decimals} decimales.
rules: >-
  Su nota se envía al curso en cada comprobación. La mayoría de los apartados se pueden comprobar tantas veces como
  quiera, y cuenta su mejor total en cada problema.
own_part: Responda en papel y compare después con la solución. Este apartado no puntúa aquí.
one_try: cuenta el primer intento
forms:
  number: Un número
  features: "{size} números, separados por punto y coma"
  rows: "{size} números, separados por punto y coma"
  square: "{size} filas, como [[1; 2]; [3; 4]]"
  table: "{size} filas, como [[1; 2]; [3; 4]]"
  weights: "{size} filas, como [[1; 2]; [3; 4]]"
  grid: Un número en cada casilla
cell: Fila {row}, columna {column}
check: Comprobar
check_part: Comprobar el apartado ({letter})
hint: Indicación
hint_for: Indicación para el apartado ({letter})
check_all: Comprobar todo
solution: Solución detallada
show_solution: Ver la solución
open_steps: Despliegue los pasos de uno en uno e intente hacer el siguiente por su cuenta.
open_all: Desplegar todos los pasos
next: Problema siguiente
new_numbers: Otros números
clear_problem: Borrar las respuestas
download: Descargar answer.yaml
cancel: Seguir trabajando
confirm_solution: >-
  Si abre la solución, este problema dejará de puntuar. Su nota quedará en {score} de {marks}. Las respuestas que
  no haya comprobado no cuentan.
confirm_clear: Se borrarán sus respuestas a este problema.
statuses:
  correct: Correcto.
  follows: Método correcto.
  imprecise: Faltan decimales.
  wrong: Todavía no.
  unreadable: No se entiende.
  missing: Aún sin respuesta.
  waiting: Esperando al corrector…
  failed: Sin comprobar.
reading: Se ha leído como {value}
gaps: Rellene todas las casillas.
lost: Su primer intento fue incorrecto, así que este apartado no puntúa.
part_verdict: "Apartado ({letter}): {verdict}"
all_checked: "Apartados correctos: {right} de {count}."
solved: Todos los apartados son correctos. ¡Enhorabuena!
closed: Ha abierto la solución, así que la nota de este problema es definitiva.
withheld: >-
  La solución se abrirá cuando el curso haya registrado que la ha pedido. Compruebe su conexión y vuelva a intentarlo.
mistakes:
  heading: Errores de los que aprender ({count})
  known: "{steps}: {cause}"
  unknown: "{steps}"
  made:
    one: en {count} variante
    other: en {count} variantes
  practice: Practíquelo en el problema {number}
plot:
  captions:
    data: Las observaciones, con la misma escala en ambos ejes.
    waiting: >-
      Las observaciones, con la misma escala en ambos ejes. Compruebe su CP1 para verla dibujada sobre ellas.
    own: La recta es su CP1, trazada por la media de las observaciones.
    turned: Cada observación se proyecta sobre la recta. La CP1 es la recta en la que quedan más dispersas.
  standardized: "{feature} tras tipificar"
  feature: Variable {number}
  turn: Girar la recta
  variance: A {angle}°, la varianza de las proyecciones es {variance}, es decir, el {share} del total.
  reset: Volver a mi CP1
loading: Iniciando el corrector. Ya puede empezar.
slow: El corrector sigue cargándose; la primera vez tarda más. Puede seguir trabajando.
ready: El corrector está listo.
retry: Reintentar
failures:
  heading: Ahora mismo no se pueden comprobar las respuestas. Puede seguir escribiéndolas, y quedan guardadas.
  download: >-
    La página no ha podido descargar {detail}. Revise su conexión y los bloqueadores de contenido, y vuelva a cargarla.
    Si no funciona, muestre este mensaje al profesorado.
  stalled: La descarga de {detail} se ha detenido. Compruebe su conexión y vuelva a intentarlo.
  damaged: >-
    El archivo {detail} ha llegado dañado o modificado, así que no se ha ejecutado. Vuelva a intentarlo o use otra red.
    Si no funciona, muestre este mensaje al profesorado.
  file: >-
    Esta copia de la página no funciona si se abre como archivo. Ábrala desde su dirección web, o ejecute «python
    -m http.server --bind 127.0.0.1» en su carpeta y abra http://127.0.0.1:8000.
  start: >-
    Este navegador no ha podido ejecutar el corrector ({detail}). Pruebe con una versión reciente de Chrome, Edge,
    Firefox o Safari. Si no funciona, muestre este mensaje al profesorado.
  refused: >-
    Este navegador no ha podido ejecutar el corrector (se ha bloqueado su proceso en segundo plano). Pruebe con una
    versión reciente de Chrome, Edge, Firefox o Safari. Si no funciona, muestre este mensaje al profesorado.
  invalid: >-
    Este navegador no ha podido ejecutar el corrector ({detail} no es válido aquí). Pruebe con una versión reciente de
    Chrome, Edge, Firefox o Safari. Si no funciona, muestre este mensaje al profesorado.
warnings:
  not_saved: >-
    Este navegador no permite que la página guarde datos, así que su trabajo se perderá si la recarga. Descárguelo
    antes.
  no_course: >-
    Esta página no se ha abierto desde un curso, así que no se registra ninguna nota ni se guarda su trabajo.
  reopen: Esta sesión ha terminado. Para continuar, vuelva a abrir la actividad desde su curso.
  not_sent: >-
    Sus últimos cambios no han llegado al curso. Mantenga abierta esta página y compruebe que tiene conexión y que
    su sesión sigue iniciada. Si este mensaje no desaparece, descargue sus respuestas.
  too_long: >-
    El curso no puede almacenar todo lo que ha escrito. Su nota está a salvo, pero algunas respuestas aparecerán
    en blanco la próxima vez. Descárguelas para conservar una copia.
kept_here: Su trabajo se guarda en este navegador y no se envía a ningún sitio.
kept_in_course: Su trabajo se guarda en su curso.
