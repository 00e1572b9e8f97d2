title: Correlación en el biplot
hint: Fíjese en el ángulo entre las dos flechas. Su coseno es aproximadamente la correlación.
question: A la vista del biplot, ¿cómo es la correlación entre las variables {first} y {second}?
options:
  together: claramente positiva
  unrelated: próxima a cero
  opposed: claramente negativa
solution:
  reason: >-
    Sus flechas forman un ángulo de unos {angle}°. Dos flechas largas sugieren una correlación positiva si apuntan en el
    mismo sentido, negativa si apuntan en sentidos opuestos y nula si son perpendiculares. Es solo una orientación, pues
    el biplot prescinde de las demás componentes.
