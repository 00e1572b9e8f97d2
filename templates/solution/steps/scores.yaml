# {data} is the symbol of the centered or standardized data.
method: >-
  A score says how far along PC1 a sample lies. It is the dot product of the sample's row of ${data}$ with the
  unit vector ${sym_component}_1$.
divide_last: It is easiest to multiply by ${direction}$ first, and to divide by its length ${length}$ last.
either_sign: With the opposite PC1 every score changes sign, which is equally right.
other_choices: Another choice of PC1 gives other scores, which are equally right.
