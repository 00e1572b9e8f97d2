from_data: >-
  Este es el procedimiento completo: centrar, formar la matriz de covarianzas y hallar sus valores y vectores propios.
from_covariance: El ACP solo necesita la matriz de covarianzas.
lesson: >-
  La CP1 es la dirección de máxima dispersión de los datos, y su valor propio es la varianza en esa dirección. Si
  se describe cada observación solo por su puntuación en la CP1, se conserva el ${share}$ de la varianza.
