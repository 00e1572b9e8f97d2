feature: variable {number}
standardized: "{feature} tras tipificar"
pc1: CP1
pc2: CP2
any_direction: ¿CP1?
data: datos
mean: media
projection: proyección
new_point: nuevo punto
score: puntuación en {component} ({share})
cloud_title: Los datos y sus componentes
line_title: Toda la varianza está en una recta
tie_title: Igual varianza en todas direcciones
ellipse_title: La dispersión y sus componentes
raw_title: Datos originales
standardized_title: Datos tipificados
scores_title: Puntuaciones en CP1 y CP2
points_alt: >-
  Diagrama de dispersión de {y} frente a {x}, con {rows} puntos y su media, y la misma escala en ambos ejes.
ellipse_alt: Contorno de la dispersión de {y} frente a {x}, con la misma escala en ambos ejes.
cloud_alt: >-
  La CP1 sigue la dirección de máxima dispersión, que forma un ángulo de {angle}° con el eje horizontal, y la CP2 es
  perpendicular a ella.
line_alt: Toda la dispersión está en la CP1, una recta que forma un ángulo de {angle}° con el eje horizontal.
tie_alt: >-
  Una circunferencia muestra que la dispersión es igual en todas las direcciones, por lo que cualquier flecha que
  parta de su centro es una CP1.
projection_alt: Cada punto está unido en ángulo recto con su proyección sobre la recta de la CP1.
scores_alt: "Diagrama de dispersión de los {rows} puntos, con la misma escala en ambos ejes: {y} frente a {x}."
grid_alt: Cuadrícula vacía para representar {y} frente a {x}.
samples_title: Las observaciones
first_class: clase 1
second_class: clase 2
samples_alt: Diagrama de dispersión de {y} frente a {x}, con la misma escala en ambos ejes.
series_alt: "{name}: {points}."
arrow_alt: La flecha {letter} parte de la media y tiene la dirección {direction}.
outlier_title: Con un dato atípico
outlier: dato atípico
outlier_alt: Los mismos puntos y un dato atípico en {point}.
scree_title: Varianza por componente
component: componente
share: proporción de varianza
each: individual
cumulative: acumulada
threshold: umbral {threshold}
chosen: k = {k}
scree_alt: >-
  Una barra para la proporción de varianza de cada componente ({shares}) y una línea para la proporción acumulada.
threshold_alt: La proporción acumulada alcanza por primera vez el umbral ({threshold}) en k = {k}.
eigenvalues_title: Gráfico de sedimentación
eigenvalue: valor propio
eigenvalues_alt: Gráfico de sedimentación. Empezando por la CP1, los valores propios son aproximadamente {values}.
biplot_title: Biplot
partial_biplot_title: Biplot (solo las flechas más largas)
biplot_alt: >-
  Biplot de {rows} observaciones sobre la CP1 y la CP2. Del origen parte una flecha en la dirección de los pesos
  de cada variable: {arrows}.
numbered_alt: "Las observaciones numeradas tienen estas puntuaciones: {samples}."
place: "{name} ({x}; {y})"
