title: Error del nuevo punto
question:
  unscaled:
    one: Calcule el cuadrado de la distancia entre la nueva observación y su reconstrucción con la CP1.
    other: >-
      Calcule el cuadrado de la distancia entre la nueva observación y su reconstrucción con las {count} primeras
      componentes.
  standardized:
    one: >-
      Calcule, en las unidades originales, el cuadrado de la distancia entre la nueva observación y su reconstrucción
      con la CP1.
    other: >-
      Calcule, en las unidades originales, el cuadrado de la distancia entre la nueva observación y su reconstrucción
      con las {count} primeras componentes.
hint: >-
  Reste al punto su reconstrucción, ambos en las unidades originales, y sume los cuadrados de las diferencias.
solution:
  method: El residuo de la reconstrucción es ${residual}$. Sumamos los cuadrados de sus coordenadas.
