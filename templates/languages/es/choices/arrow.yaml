title: Componentes en el gráfico
hint: >-
  La CP1 sigue la mayor dispersión de la nube, y la CP2 es perpendicular a ella. Vale cualquiera de los dos sentidos
  de la recta.
question: ¿Qué flecha puede ser la CP{number}?
option: la flecha {letter}
solution:
  reason: >-
    La CP1 sigue la dirección de máxima dispersión, que forma un ángulo de unos {angle}° con el eje horizontal, y la
    CP2 es perpendicular a ella. La flecha {letter} está sobre la recta de la CP{number}. El signo de una componente es
    arbitrario, así que la flecha opuesta también sería válida.
