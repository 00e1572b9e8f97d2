title: Scores on PC1
question:
  any_length:
    unscaled: Scale your PC1 to length 1, and find each centered sample's score on it.
    standardized: Scale your PC1 to length 1, and find each standardized sample's score on it.
  unit:
    unscaled: Find each centered sample's score on your unit-length PC1.
    standardized: Find each standardized sample's score on your unit-length PC1.
quiz:
  label: ${sym_score}_{{number}} =$
  type_only: Type only the absolute value of the score of sample {row}.
  as_correction: "{title}: the absolute value of the score of sample {row}."
hint: Multiply each centered row by the unit PC1. The scores sum to zero.
