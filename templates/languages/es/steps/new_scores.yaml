title: Puntuaciones del nuevo punto
question:
  given:
    one: >-
      Calcule la puntuación de la nueva observación en la CP1 unitaria, tomando esa componente con el signo que
      tiene en la tabla.
    other: >-
      Calcule las puntuaciones de la nueva observación en las {count} primeras componentes unitarias, tomando cada
      componente con el signo que tiene en la tabla.
  found:
    one: >-
      Calcule la puntuación de la nueva observación en la CP1 unitaria, tomando esa componente de modo que su primer
      peso no nulo sea positivo.
    other: >-
      Calcule las puntuaciones de la nueva observación en las {count} primeras componentes unitarias, tomando cada
      componente de modo que su primer peso no nulo sea positivo.
typing:
  file: un número por cada componente retenida, separados por punto y coma
  page: Un número por cada componente retenida, separados por punto y coma
quiz:
  label: "CP{number}:"
  type_only: Escriba solo la puntuación en la CP{row}.
hint: Trate el punto igual que los datos y calcule su producto escalar con cada componente unitaria.
mistakes:
  not-centered: Reste al nuevo punto la media de los datos antes de proyectarlo.
  not-standardized: >-
    Las componentes son las de las variables tipificadas, así que tipifique el punto antes de proyectarlo.
solution:
  method: Cada puntuación es el producto escalar de ${point}$ por una componente unitaria.
  divide_last: Lo más cómodo es multiplicar primero por el vector de enteros y dividir al final entre su norma.
  either_sign: Con la componente opuesta la puntuación cambia de signo, lo que es igualmente correcto.
