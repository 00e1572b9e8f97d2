title: ¿Es el candidato la CP1?
question: ¿Es cierta la afirmación sobre ${sym_candidate}$?
options:
  first: sí, es un vector propio asociado al mayor valor propio
  lesser: no, es un vector propio asociado a un valor propio menor
  neither: no, ni siquiera es un vector propio
hint: Compruebe primero si Cu es de la forma λu. Si lo es, vea si hay algún valor propio mayor que λ.
solution:
  method: >-
    Un vector propio cumple ${equation}$ con un mismo número ${sym_eigenvalue}$ en todas las coordenadas. La coordenada
    {number} exige ${ratio}$.
  not_an_eigenvector: >-
    Pero entonces ${multiple}$, mientras que ${product}$. Por tanto, ${sym_candidate}$ no es un vector propio y
    no puede ser ninguna componente principal.
  an_eigenvector: >-
    Entonces ${multiple}$, que coincide con ${matrix} {sym_candidate}$ en todas las coordenadas. Por tanto, ${sym_candidate}$
    es un vector propio.
  must_be_largest: Para que sea la CP1, su valor propio debe ser además el mayor.
  below_a_variance: >-
    Ninguna dirección tiene más varianza que la CP1, pero una de las variables tiene por sí sola varianza ${variance}$
    (véase la diagonal de ${matrix}$), que supera a ${eigenvalue}$. Por tanto, existe un valor propio mayor.
  over_half: >-
    Los valores propios nunca son negativos y su suma es la traza, ${trace}$. Para todos los demás juntos solo queda
    ${remainder}$, así que ninguno llega a ${eigenvalue}$.
  largest: Al compararlo con los valores propios anteriores, vemos que lo es.
  not_largest: Al compararlo con los valores propios anteriores, vemos que no lo es.
