title: Proporción a partir del gráfico
hint: Compare el largo de la nube con su grosor. La varianza crece con el cuadrado de la dispersión.
question: ¿Qué proporción de la varianza explica la CP1?
option: en torno al {percent} %
solution:
  reason: >-
    La dispersión de la nube a lo largo de la CP1 es unas ${ratio}$ veces la que tiene en la dirección perpendicular.
    La varianza crece con el cuadrado de la dispersión, así que la proporción es ${estimate}$.
