title: Pesos mayores
hint: Compare los valores absolutos de los pesos de esa componente, sin tener en cuenta su signo.
question: ¿Cuáles son las dos variables que más contribuyen a la CP{number}?
solution:
  reason: >-
    Lo que cuenta es la magnitud de cada peso, no su signo. En la CP{number}, los de mayor valor absoluto son
    ${first_weight}$, el de la variable {first}, y ${second_weight}$, el de la variable {second}.
