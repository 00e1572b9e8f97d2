given:
  one: "Parta de este resultado, que es correcto, como si lo hubiera obtenido usted:"
  other: "Parta de estos resultados, que son correctos, como si los hubiera obtenido usted:"
result: "{title}: {value}"
find_the_error: Busque el primer paso cuyo resultado es incorrecto.
description: >-
  Las preguntas son independientes. Use solo los datos de cada una, pues sus números pueden ser distintos de los
  de las demás.
