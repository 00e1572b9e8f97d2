# The comments of the blank answer file. No example may be the answer to a problem.
heading: |-
  Type each answer after its colon, save this file, and run: pcacheck answer.yaml
graded_heading: |-
  Type each answer after its colon, save this file, and hand it in.
  To see whether every answer can be read, run: pcacheck answer.yaml
forms: |-
  Exact values (17/83, 2*sqrt(19), (1+sqrt(23))/7) and decimals (at least {decimals} places) both work.
  The examples only show the form. Leave a part empty if you cannot do it.
choice: "one of: {options}"
number: "one number, like 17/83"
features: "{size} numbers, like {example}"
rows: "{size} numbers, one for each sample, like {example}"
# A component and scores often have one divisor.
features_with_divisor: "{size} numbers, like {example}, or with one divisor: {whole}/sqrt(19)"
rows_with_divisor: "{size} numbers, one for each sample, like {example}, or with one divisor: {whole}/sqrt(19)"
square: "{size} rows, like {example}"
table: "{size} rows, one for each sample, like {example}"
weights: "{size} rows, one for each feature, like {example}"
