title: Criterio del codo
hint: Busque dónde se estabilizan los valores propios y cuente las componentes anteriores a ese tramo llano.
question: >-
  El criterio del codo retiene las componentes que quedan claramente por encima del tramo final llano del gráfico
  de sedimentación. ¿Cuántas retiene?
option:
  one: "{count} componente"
  other: "{count} componentes"
solution:
  reason: >-
    De la CP{kept} a la CP{next} el valor propio disminuye en ${drop}$, y después ningún descenso supera ${later}$.
    Por tanto, el tramo llano empieza en la CP{next}, que no se retiene.
