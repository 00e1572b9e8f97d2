title: Preparación del nuevo punto
question:
  unscaled: Centre la nueva observación.
  standardized: Tipifique la nueva observación.
quiz:
  label: "{feature}:"
  type_only: Escriba solo el valor correspondiente a la variable {feature}.
hint: >-
  Reste la media de los datos. Si las variables se tipificaron, divida además cada una entre su desviación típica.
mistakes:
  not-centered: Reste al nuevo punto la media de los datos.
  not-standardized: Las variables se tipificaron, así que divida cada diferencia entre su desviación típica.
solution:
  center: >-
    Tratamos la nueva observación exactamente igual que los datos. Restamos la media de los datos originales:
  standardize: "Después dividimos cada variable entre su desviación típica en esos datos:"
