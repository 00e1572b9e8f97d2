title: La matriz por el vector candidato
question: Calcule ${matrix} {sym_candidate}$.
quiz:
  label: "Coordenada {number}:"
  type_only: Escriba solo la coordenada {row}.
hint: Cada coordenada de Cu es el producto de una fila de C por el vector.
solution:
  method: >-
    Para comprobar si un vector es vector propio no hace falta resolver nada. Multiplicamos cada fila de ${matrix}$
    por ${sym_candidate}$.
