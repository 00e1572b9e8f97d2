given:
  one: "Partez de ce résultat, qui est juste, comme si c’était le vôtre :"
  other: "Partez de ces résultats, qui sont justes, comme si c’étaient les vôtres :"
result: "{title} : {value}"
find_the_error: Trouvez la première étape dont le résultat est faux.
description: >-
  Les questions sont indépendantes. N’utilisez que les données de la question traitée : ses nombres peuvent différer
  de ceux des autres.
