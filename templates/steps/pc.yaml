title: Principal component {number}
question:
  first:
    any_length: Find a first principal component (PC1), ${sym_component}_1$. Any length will do.
    unit: Find a first principal component (PC1), ${sym_component}_1$. Give it length 1.
  second:
    any_length: Find PC2, ${sym_component}_{2}$, perpendicular to your PC1. Any length will do.
    unit: Find PC2, ${sym_component}_{2}$, perpendicular to your PC1. Give it length 1.
  later:
    any_length: Find PC{number}, ${sym_component}_{{number}}$, perpendicular to your earlier components. Any length will do.
    unit: Find PC{number}, ${sym_component}_{{number}}$, perpendicular to your earlier components. Give it length 1.
quiz:
  label: "{feature}:"
  type_only: Type only the absolute value of its dot product with $({vector})$, after you scale it to length 1.
  as_correction: "{title}: the absolute value of its dot product with $({vector})$, after you scale it to length 1."
hint: Cu is not a multiple of this vector. Solve (C − λI)u = 0 again, and test with Cu = λu.
