title: Valores singulares
question:
  unscaled: >-
    Calcule los {features} valores singulares de la matriz de datos centrados ${points}$, de mayor a menor.
  standardized: >-
    Calcule los {features} valores singulares de la matriz de datos tipificados ${points}$, de mayor a menor.
quiz:
  label: ${sym_singular_value}_{{number}} =$
  type_only:
    one: Escriba solo el mayor.
    other: Escriba solo el que ocupa el lugar {count}, de mayor a menor.
  as_correction:
    one: "{title}: el mayor."
    other: "{title}: el que ocupa el lugar {count}, de mayor a menor."
hint: Los valores singulares son las raíces cuadradas de los valores propios de XᵀX, con X centrada.
solution:
  definition: Los valores singulares de ${data}$ son las raíces cuadradas de los valores propios de ${product}$.
  product: Esa matriz es ${matrix}$ antes de dividir entre ${divisor}$.
  product_undivided: Esa matriz es precisamente ${matrix}$.
  product_below: "Esa matriz es ${matrix}$ antes de dividir entre ${divisor}$:"
  product_below_undivided: "Esa matriz es precisamente ${matrix}$:"
  equation: Sus valores propios son las soluciones de ${equation}$.
  take_roots: "Extraemos las raíces cuadradas:"
  start_with_eigenvalues: Empezamos, pues, por los valores propios de ${matrix}$.
  eigenvalues_found: Por tanto, los valores propios son {eigenvalues}.
  from_eigenvalues: "Multiplicamos cada valor propio de ${matrix}$ por ${number}$ y extraemos la raíz cuadrada:"
  from_eigenvalues_undivided: "Extraemos la raíz cuadrada de cada valor propio:"
