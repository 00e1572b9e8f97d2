data: «{step}» necesita los datos, y este problema no los tiene.
matrix: «{step}» necesita datos o una matriz de covarianzas, no solo valores propios o componentes.
raw_matrix: «{step}» necesita datos o una matriz de covarianzas, no solo correlaciones.
axes: «{step}» necesita datos, una matriz de covarianzas o componentes, no solo valores propios.
component: «{step}» necesita {needed} componentes, y este problema da menos.
spectrum: «{step}» necesita los valores propios, y este problema solo da componentes.
divisor: «{step}» necesita el número de observaciones, como «samples» bajo «problem».
mean: «{step}» necesita los datos, o su media bajo «problem».
std: «{step}» necesita las desviaciones típicas, como «std» bajo «problem».
features: «{step}» necesita al menos {needed} variables, y este problema tiene {present}.
every_feature_varies: «{step}» necesita que ninguna variable sea constante.
threshold: «{step}» necesita un umbral bajo «problem».
candidate: «{step}» necesita un vector candidato bajo «problem».
point: «{step}» necesita un nuevo punto bajo «problem».
unique_pc1: «{step}» necesita que la CP1 sea única, y aquí el mayor valor propio es múltiple.
no_ties: «{step}» necesita que todos los valores propios sean distintos.
full_rank: «{step}» necesita que todos los valores propios sean positivos y que no haya «change».
clean_cut: «{step}» necesita que el último valor propio retenido sea mayor que el primero descartado.
unequal_weights: >-
  «{step}» necesita dos variables cuyos pesos en la CP1 sean distintos y no nulos, y que no haya «change».
change: «{step}» necesita un «change» bajo «problem», con una CP1 única antes y después del cambio.
faulty_working: «{step}» necesita bajo «problem» un «working» que contenga un error.
determinant_in_range: "«{step}» necesita otras unidades: tendría más de cien cifras."
numbers: «{step}» necesita números, y este problema no los tiene.
choices:
  one: «{step}» necesita «choices» bajo «problem».
  other: «{step}» necesita {count} entradas en «choices», bajo «problem».
one_option: «{step}» necesita exactamente una opción correcta, y su entrada en «choices» tiene varias o ninguna.
kept_are_unique: «{step}» necesita que cada componente retenida sea única, y aquí hay un valor propio múltiple.
direction: «{step}» necesita una dirección bajo «problem».
plot: «{step}» necesita datos con dos variables sin tipificar y una CP1 única.
