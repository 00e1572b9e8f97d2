three_entries: Calculamos tres elementos; los demás se obtienen igual.
quadratic_formula: Queda ${polynomial}$. Por la fórmula de la ecuación de segundo grado,
smaller_root: >-
  Con el signo menos, el redondeo estropearía la otra raíz. El producto de las dos raíces es el término independiente,
  así que dividimos este entre la primera:
row_says: La fila {row} da ${equation}$.
one_solution: Una solución es ${vector}$.
make_unit: "Dividimos entre su norma para obtener un vector unitario:"
