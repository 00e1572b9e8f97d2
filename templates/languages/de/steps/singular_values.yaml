title: Singulärwerte
question:
  unscaled: >-
    Bestimmen Sie die {features} Singulärwerte der zentrierten Datenmatrix ${points}$ in absteigender Reihenfolge.
  standardized: >-
    Bestimmen Sie die {features} Singulärwerte der standardisierten Datenmatrix ${points}$ in absteigender
    Reihenfolge.
quiz:
  label: ${sym_singular_value}_{{number}} =$
  type_only:
    one: Geben Sie nur den größten ein.
    other: Geben Sie nur den {count}. Wert in absteigender Reihenfolge ein.
  as_correction:
    one: '{title}: der größte.'
    other: '{title}: der {count}. Wert in absteigender Reihenfolge.'
hint: Die Singulärwerte sind die Wurzeln aus den Eigenwerten von XᵀX, mit zentriertem X.
solution:
  definition: Die Singulärwerte von ${data}$ sind die Wurzeln aus den Eigenwerten von ${product}$.
  product: Diese Matrix ist ${matrix}$ vor der Division durch ${divisor}$.
  product_undivided: Diese Matrix ist ${matrix}$ selbst.
  product_below: 'Diese Matrix ist ${matrix}$ vor der Division durch ${divisor}$:'
  product_below_undivided: 'Diese Matrix ist ${matrix}$ selbst:'
  equation: Ihre Eigenwerte sind die Lösungen von ${equation}$.
  take_roots: 'Ziehen Sie die Wurzeln:'
  start_with_eigenvalues: Beginnen Sie also mit den Eigenwerten von ${matrix}$.
  eigenvalues_found: Die Eigenwerte sind also {eigenvalues}.
  from_eigenvalues: 'Multiplizieren Sie jeden Eigenwert von ${matrix}$ mit ${number}$, und ziehen Sie die Wurzel:'
  from_eigenvalues_undivided: 'Ziehen Sie aus jedem Eigenwert die Wurzel:'
