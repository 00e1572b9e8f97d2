title: CP1 sin tipificar
question:
  any_length: >-
    Halle la CP1 de los datos originales, sin tipificar, es decir, a partir de ${sym_covariance}$. No hace falta
    que tenga norma 1.
  unit: >-
    Halle la CP1 de los datos originales, sin tipificar, es decir, a partir de ${sym_covariance}$. Debe tener norma
    1.
quiz:
  question: Halle la CP1 de los datos originales, sin tipificar, es decir, a partir de ${sym_covariance}$.
  label: "{feature}:"
  type_only: Normalice el vector y escriba solo el valor absoluto de su producto escalar con $({vector})$.
hint: Cu no es múltiplo de este vector. Vuelva a resolver (C − λI)u = 0 y compruébelo con Cu = λu.
reminder: >-
  Resuelva (C − λI)u = 0 para el mayor valor propio de la matriz de covarianzas y compruebe que Cu = λu.
solution:
  find_eigenvalue: >-
    Sin tipificar, la CP1 es un vector propio asociado al mayor valor propio de la matriz ${sym_covariance}$. Calculamos
    primero ese valor propio.
  hinted: >-
    Sin tipificar, la CP1 es un vector propio asociado al mayor valor propio de la matriz ${sym_covariance}$. La
    indicación da ${eigenvalue}$, y
  larger_root: La mayor raíz es ${eigenvalue}$, y
  either_row: >-
    Cualquiera de las dos filas da el vector propio ${unknowns}$, pero la de números más grandes es menos sensible
    al redondeo.
  eigenvalue_is: >-
    Sin tipificar, la CP1 es un vector propio asociado al mayor valor propio de la matriz ${sym_covariance}$, que
    es ${eigenvalue}$.
  holds: Esta componente explica el ${share}$ de la varianza de los datos originales.
  holds_about: Esta componente explica aproximadamente el ${share}$ de la varianza de los datos originales.
  heaviest: En valor absoluto, su mayor peso es el de la variable {feature}.
  equal_weights: En valor absoluto, sus pesos coinciden en las cifras mostradas.
  repeated: El valor propio es múltiple, así que hay otras direcciones igualmente correctas.
mistakes:
  wrong-component: >-
    Es un vector propio asociado a otro valor propio. Las componentes se numeran de mayor a menor valor propio,
    y cada una es ortogonal a las filas de su propia matriz C − λI.
