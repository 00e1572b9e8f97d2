title: Efecto del dato atípico
hint: >-
  Cada observación aporta a la varianza el cuadrado de su distancia a la media. Fíjese en lo lejos que está el dato
  atípico y en qué dirección.
question: En el segundo gráfico se ha añadido un dato atípico a las observaciones. ¿Qué le ocurre a la CP1?
options:
  turns: gira más de 45°
  gains: apenas gira, y su proporción de varianza aumenta
  loses: apenas gira, y su proporción de varianza disminuye
solution:
  squares: Cada observación contribuye a la varianza con el cuadrado de su distancia a la media.
  turns: >-
    El dato atípico queda tan apartado hacia un lado que pesa más que toda la nube. La CP1 gira hacia él unos {angle}°.
  gains: >-
    El dato atípico está en la dirección de la CP1 y añade varianza en ella. La proporción de la CP1 sube del
    ${before}$ al ${after}$.
  loses: >-
    El dato atípico queda a un lado, pero demasiado cerca para pesar más que toda la nube. Añade varianza en la
    dirección de la CP2, así que la proporción de la CP1 baja del ${before}$ al ${after}$.
