title: Componentes que se retienen
question: >-
  ¿Cuál es el menor número ${sym_kept}$ de componentes que explica al menos el ${threshold}$ de la varianza?
typing:
  file: un número entero
  page: Un número entero
quiz:
  as_correction: "{title}: ese número."
hint: Vaya sumando las proporciones, de mayor a menor, hasta alcanzar el umbral.
solution:
  method: Buscamos la primera proporción acumulada que sea mayor o igual que ${threshold}$.
  first_meets: Aquí ${enough}$ iguala el umbral, y con eso basta.
  first_exceeds: Aquí ${enough}$ supera el umbral.
  later_meets: Aquí ${short}$ no llega al umbral y ${enough}$ lo iguala, y con eso basta.
  later_exceeds: Aquí ${short}$ no llega al umbral y ${enough}$ lo supera.
