shares: "Las proporciones suman uno:"
trace: "La suma de los valores propios es la traza:"
eigenvector: >-
  Multiplicar por ${matrix}$ no cambia la dirección de la CP1: equivale a multiplicarla por ${sym_eigenvalue}_1$:
scores: >-
  Las puntuaciones en la CP1 tienen varianza ${sym_eigenvalue}_1$. Su media es cero, así que sumamos sus cuadrados
  y dividimos entre ${divisor}$.
scores_undivided: >-
  Las puntuaciones en la CP1 tienen varianza ${sym_eigenvalue}_1$. Su media es cero, así que sumamos sus cuadrados.
common_denominator: Su denominador común, ${denominator}$, también se eleva al cuadrado.
squares: >-
  Tanto los cuadrados de todos los elementos de ${data}$ como los de sus valores singulares suman esta traza:
error: >-
  Si se calcula directamente el cuadrado de la distancia de cada observación a su reconstrucción, se llega al mismo
  error:
pythagoras: >-
  Lo que se conserva y lo que se pierde son ortogonales, así que los cuadrados de las puntuaciones más el error
  dan el cuadrado de la distancia a la media:
