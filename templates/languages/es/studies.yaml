athletes:
  text: Un club somete a {count} atletas a pruebas en la pista, en el gimnasio y en reposo.
  features:
    1: esprint
    2: salto
    3: pesas
    4: lanzamiento
    5: resistencia
    6: pulso
cars:
  text: Una revista compara {count} modelos de coche.
  features:
    1: potencia
    2: velocidad
    3: masa
    4: eficiencia
    5: confort
    6: seguridad
countries:
  text: Un informe compara las condiciones de vida de {count} países.
  features:
    1: renta
    2: pobreza
    3: escolaridad
    4: alfabetización
    5: longevidad
    6: morbilidad
flats:
  text: Una inmobiliaria describe {count} pisos.
  features:
    1: superficie
    2: habitaciones
    3: ruido
    4: vegetación
    5: antigüedad
    6: aislamiento
pupils:
  text: Un colegio registra las notas y los hábitos de {count} alumnos.
  features:
    1: álgebra
    2: geometría
    3: lectura
    4: redacción
    5: deberes
    6: ausencias
lakes:
  text: Una ecóloga estudia {count} lagos.
  features:
    1: algas
    2: transparencia
    3: nitratos
    4: fosfatos
    5: temperatura
    6: profundidad
