title: Scores on PC1
question:
  any_length:
    unscaled: Scale your PC1 to length 1, and find each centered sample's score on it.
    standardized: Scale your PC1 to length 1, and find each standardized sample's score on it.
  unit:
    unscaled: Find each centered sample's score on your unit-length PC1.
    standardized: Find each standardized sample's score on your unit-length PC1.
quiz:
  label: "Sample {number}:"
  type_only: Type only the absolute value of the score of sample {row}.
  as_correction: "{title}: the absolute value of the score of sample {row}."
hint: Multiply each centered row by the unit PC1. The scores sum to zero.
solution:
  # {data} is the symbol of the centered or standardized data.
  method: >-
    A score says how far along PC1 a sample lies. It is the dot product of the sample's row of ${data}$ with the
    unit vector ${sym_component}_1$.
  divide_last: It is easiest to multiply by ${direction}$ first, and to divide by its length ${length}$ last.
  along_axis: PC1 is the axis of {feature}, so the scores are that feature's column of ${data}$.
  either_sign: With the opposite PC1 every score changes sign, which is equally right.
  other_choices: Another choice of PC1 gives other scores, which are equally right.
