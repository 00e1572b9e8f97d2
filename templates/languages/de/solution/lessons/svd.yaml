lesson: >-
  PCA und Singulärwertzerlegung sind ein und dieselbe Rechnung. Aus ${decomposition}$ folgt ${product}$. Die
  rechten Singulärvektoren, also die Spalten von ${sym_components}$, sind daher die Hauptkomponenten, und es
  gilt ${relation}$. Varianzanteile bildet man aus den Quadraten der Singulärwerte, nie aus den Singulärwerten
  selbst.
