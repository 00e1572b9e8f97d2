title: Puntuación del nuevo punto
question: >-
  Con la CP1 unitaria que ha dado, calcule la puntuación de la nueva observación, tratando esta igual que los datos.
quiz:
  type_only: Escriba solo el valor absoluto de ese número.
hint: Reste la media al punto y multiplique por la CP1 unitaria.
mistakes:
  not-centered: Reste al nuevo punto la media de los datos antes de proyectarlo.
  sign-slip: El signo no concuerda con la CP1 que se usa en el resto del problema. Use siempre la misma CP1.
solution:
  project: >-
    La puntuación es el producto escalar de ${point}$ por el vector unitario ${sym_component}_1$. Con la CP1 opuesta
    cambia de signo.
