title: Reconstrucción del nuevo punto
question:
  one: Reconstruya la nueva observación solo con la CP1, en las unidades originales.
  other: Reconstruya la nueva observación con las {count} primeras componentes, en las unidades originales.
quiz:
  label: "{feature}:"
  type_only: Escriba solo el valor correspondiente a la variable {feature}.
hint: >-
  Multiplique cada puntuación retenida por su componente unitaria y sume los resultados. Deshaga la tipificación,
  si la hay, y sume la media.
mistakes:
  not-centered: Falta la media. Centre antes de proyectar, y vuelva a sumarla después.
  not-standardized: >-
    Falta tipificar, o deshacer la tipificación. Tras proyectar, multiplique cada variable por su desviación típica
    y sume la media.
solution:
  method:
    one: Multiplicamos la CP1 unitaria por su puntuación.
    other: Multiplicamos cada componente unitaria retenida por su puntuación y sumamos los resultados.
  restore:
    unscaled: "Este vector se mide desde la media, así que volvemos a sumarla:"
    standardized: >-
      Este vector se mide en desviaciones típicas desde la media, así que multiplicamos por ellas y volvemos a sumar
      la media:
