title: Dibujo
question: >-
  Sobre el gráfico de las observaciones, dibuje la CP1 y la CP2 como flechas que partan de la media e indique cuál
  es cada una.
typing:
  file: dibuje en la hoja o describa aquí sus flechas; se corrige a mano
  page: Dibuje en papel o describa aquí sus flechas. Se corrige a mano.
solution:
  model: >-
    Las dos flechas parten de la media. La CP1 sigue la dirección de máxima dispersión y la CP2 es perpendicular
    a ella. Cada flecha puede tener cualquiera de los dos sentidos y cualquier longitud. Se muestran en la figura
    de la solución.
