all_correct: Tout est juste.
rest_by_hand: Tout ce qui peut être vérifié ici est juste. Le reste est corrigé à la main.
all_readable: >-
  Toutes les réponses sont lisibles : le fichier peut être rendu. Cela ne signifie pas qu’elles sont justes.
claims_hold: "Cohérent : toutes les affirmations sont vraies."
nothing_to_check: L’énoncé est cohérent. Il n’y a ni réponse ni affirmation à vérifier.
problem:
  impossible: "Incohérent : les données de l’exercice {id} sont impossibles."
  wrong_claim: "Incohérent : la première affirmation fausse est '{step}', dans l’exercice {id}."
  fix_first: "À corriger d’abord : '{step}', dans l’exercice {id}. Vérifiez ensuite à nouveau."
  answer_next: "Prochaine question : '{step}', dans l’exercice {id}."
  title: Exercice {id}
  scored_title: "Exercice {id} : {score} sur {marks}"
  title_so_far: "Exercice {id} : {score} sur {marks}, et encore {by_hand} à noter à la main"
  broken_title: "Exercice {id} : incohérent"
problem_of_student:
  impossible: "Incohérent : les données de l’exercice {id} ({student}) sont impossibles."
  wrong_claim: "Incohérent : la première affirmation fausse est '{step}', dans l’exercice {id} ({student})."
  fix_first: "À corriger d’abord : '{step}', dans l’exercice {id} ({student}). Vérifiez ensuite à nouveau."
  answer_next: "Prochaine question : '{step}', dans l’exercice {id} ({student})."
  title: Exercice {id} ({student})
  scored_title: "Exercice {id} ({student}) : {score} sur {marks}"
  title_so_far: "Exercice {id} ({student}) : {score} sur {marks}, et encore {by_hand} à noter à la main"
  broken_title: "Exercice {id} ({student}) : incohérent"
claims: Affirmations
answers: Réponses
statuses:
  correct: juste
  follows: en découle
  imprecise: imprécis
  wrong: faux
  missing: manquant
  unreadable: illisible
  ungraded: non noté
  readable: lisible
  waiting: en attente
read_as: "Valeur lue : {value}."
total: "Total : {score} sur {marks}"
total_so_far: "Total provisoire : {score} sur {marks}, et encore {by_hand} à noter à la main"
passed_over:
  one: >-
    Cette ligne a été ignorée. Si c’est une réponse, saisissez-la sous 'answer:', après le nom de son étape.
  other: >-
    Ces lignes ont été ignorées. Si l’une est une réponse, saisissez-la sous 'answer:', après le nom de son étape.
passed_line: "ligne {line} : {text}"
design: "Pour obtenir des données cohérentes ayant la réponse de votre choix, voir : pcagen design --help"
