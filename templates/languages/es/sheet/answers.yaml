heading: "Escriba cada respuesta tras los dos puntos, guarde este archivo y ejecute: pcacheck answer.yaml"
graded_heading: |-
  Escriba cada respuesta tras los dos puntos, guarde este archivo y entréguelo.
  Para ver si se entienden todas las respuestas, ejecute: pcacheck answer.yaml
forms: |-
  Se admiten valores exactos (17/83; 2*sqrt(19); (1+sqrt(23))/7) o con al menos {decimals} decimales.
  Los ejemplos solo indican el formato. Si no sabe hacer un apartado, déjelo en blanco.
choice: "una de estas opciones: {options}"
number: un número, como 17/83
features: "{size} números, como {example}"
rows: "{size} números, uno por observación, como {example}"
features_with_divisor: "{size} números, como {example}, o con un denominador común: {whole}/sqrt(19)"
rows_with_divisor: "{size} números, uno por observación, como {example}, o con un denominador común: {whole}/sqrt(19)"
square: "{size} filas, como {example}"
table: "{size} filas, una por observación, como {example}"
weights: "{size} filas, una por variable, como {example}"
