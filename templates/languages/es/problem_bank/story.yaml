title: Edad y frecuencia cardíaca, a partir de un enunciado
problem:
  text: >-
    Se toma el pulso en reposo a cuatro personas de 20, 30, 40 y 50 años. Sus frecuencias cardíacas son, respectivamente,
    80, 75, 72 y 65 pulsaciones por minuto.
  features:
  - edad (años)
  - frecuencia cardíaca (pulsaciones/min)
