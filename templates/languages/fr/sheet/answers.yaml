heading: >-
  Saisissez chaque réponse après son deux-points, enregistrez ce fichier et lancez : pcacheck answer.yaml
graded_heading: |-
  Saisissez chaque réponse après son deux-points, enregistrez ce fichier et rendez-le.
  Pour savoir si toutes les réponses sont lisibles, lancez : pcacheck answer.yaml
forms: |-
  Sont acceptées les valeurs exactes (17/83; 2*sqrt(19); (1+sqrt(23))/7) et approchées (au moins {decimals} décimales).
  Les exemples ne montrent que la forme. Laissez vide une question que vous ne savez pas traiter.
choice: "au choix : {options}"
number: un nombre, comme 17/83
features: "{size} nombres, comme {example}"
rows: "{size} nombres, un par individu, comme {example}"
features_with_divisor: "{size} nombres, comme {example}, ou avec un dénominateur commun : {whole}/sqrt(19)"
rows_with_divisor: "{size} nombres, un par individu, comme {example}, ou avec un dénominateur commun : {whole}/sqrt(19)"
square: "{size} lignes, comme {example}"
table: "{size} lignes, une par individu, comme {example}"
weights: "{size} lignes, une par variable, comme {example}"
