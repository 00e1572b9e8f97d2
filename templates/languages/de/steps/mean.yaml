title: Mittelwert
question:
  unscaled: Bestimmen Sie den Mittelwertvektor ${sym_mean}$.
  standardized: Bestimmen Sie den Mittelwertvektor ${sym_mean}$ der Rohdaten.
quiz:
  label: '{feature}:'
  type_only: Geben Sie nur den Wert für {feature} ein.
  as_correction: '{title}: der Wert für {feature}.'
hint: Summieren Sie jede Spalte, und teilen Sie durch die Anzahl der Zeilen.
mistakes:
  wrong-divisor: >-
    Ein Mittelwert ist die Spaltensumme geteilt durch die Anzahl der Zeilen, unabhängig vom Divisor von C.
solution:
  method: >-
    Die PCA misst die Streuung um den Mittelwert. Summieren Sie jede Spalte, und teilen Sie durch ${sym_rows}
    = {rows}$.
