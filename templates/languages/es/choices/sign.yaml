title: Signo de una puntuación
hint: >-
  Multiplique el signo de cada peso por el de la desviación de esa variable respecto a la media. ¿Tienen los dos
  términos el mismo signo?
question: >-
  Una observación está por encima de la media en {first}, por debajo en {second} y justo en la media en todas las
  demás variables. Con los signos que se muestran, ¿cómo es su puntuación en la CP{number}?
options:
  positive: necesariamente positiva
  negative: necesariamente negativa
  depends: puede tener cualquier signo
solution:
  reason: >-
    Una puntuación es la suma de los productos de cada peso por la desviación de la observación respecto de la media.
    Aquí es ${first_weight}$ por un número positivo ({first}), más ${second_weight}$ por un número negativo ({second}).
  positive: Ningún sumando es negativo.
  negative: Ningún sumando es positivo.
  depends: >-
    Los dos sumandos tienen signos opuestos, así que el resultado depende del tamaño de las desviaciones.
