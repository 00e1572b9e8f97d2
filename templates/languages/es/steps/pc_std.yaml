title: Desviaciones típicas de las componentes
question: Calcule la desviación típica de las puntuaciones en cada componente, de mayor a menor.
quiz:
  label: "CP{number}:"
  type_only: Escriba solo el valor correspondiente a la CP{row}.
hint: Un valor propio es la varianza en la dirección de su componente, así que calcule su raíz cuadrada.
solution:
  method: >-
    Un valor propio es la varianza de las puntuaciones en su componente, así que la desviación típica es su raíz.
  importance: "Los programas las muestran junto a las proporciones, como «importancia de las componentes»:"
  component: Componente
  deviation: Desviación típica
  share: Proporción de varianza
  cumulative: Proporción acumulada
  pc: CP{number}
