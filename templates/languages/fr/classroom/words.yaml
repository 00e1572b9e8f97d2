missing: Aucun travail n’a été rendu.
student_notes:
  late: Le travail a été rendu en retard.
  resubmitted: >-
    Vous avez envoyé plusieurs fichiers de réponses. Ce sont les réponses lisibles les plus récentes qui comptent :
    {file}.
  combined: "Les réponses de vos fichiers ont été réunies : {files}."
  older-has-more: >-
    Votre ancien fichier {file} répond à des questions absentes de votre travail plus récent sur le même exercice.
    Ces réponses n’ont pas été notées.
  unused-file: "Aucune réponse n’a été trouvée pour l’exercice {problems}. Non noté : {files}."
  other-work: >-
    Votre fichier {file} correspond à une autre feuille et n’a donc pas été noté. Adressez-vous à votre enseignant.
  unreadable-file: Votre fichier {file} n’a pas pu être lu. {reason}
  newer-unreadable: Votre fichier {file} n’a pas pu être lu. {reason}
  other-sheet: >-
    Votre fichier ne semble pas correspondre à votre feuille. Il a été noté d’après vos propres exercices.
  edited-problem: >-
    Dans votre fichier, les données de l’exercice {problems} diffèrent de celles de la feuille. Ce sont celles
    de la feuille qui ont été utilisées.
  unknown-problem: "La feuille n’a pas d’exercice {problems} : ces réponses n’ont donc pas été notées."
  unknown-step: >-
    Aucune étape ne s’appelle {steps} : cette réponse n’a donc pas été notée. Le nom est peut-être mal orthographié.
  passed-over: "Dans {file}, ceci n’a pas été lu comme une réponse : {lines}."
  stray-answer: "Dans {file}, ceci n’a pas été noté, faute de suivre le nom d’une étape : {lines}."
  not-on-roster: Votre feuille n’a pas pu être identifiée avec certitude. Adressez-vous à votre enseignant.
  no-version: Votre fichier n’indique pas à quel sujet il répond. Adressez-vous à votre enseignant.
feedback:
  heading: Correction pour {student}
  score: "Note : {score} sur {marks}"
  so_far: >-
    Pas encore de note définitive. Total provisoire : {score} sur {marks}, et encore {waiting} à noter à la main.
  not_marked: Non noté.
  problem: Exercice {id}
  scored_problem: "Exercice {id} : {score} sur {marks}"
  step: "({letter}) {step} : {score} sur {marks}"
  judged_step: "({letter}) {step} : {score} sur {marks}, {verdict}"
  waiting_step: "({letter}) {step} : reste à noter à la main, sur {marks}"
  settled_step: ({letter}) {step}
  written: "Votre réponse : {answer}"
  right_answer: "Une réponse juste : {answer}"
  teachers_note: "Remarque de votre enseignant : {note}"
  teachers_mark: Cette note a été fixée par votre enseignant. {note}
verdicts:
  correct: juste
  follows: cohérent avec une erreur antérieure
  wrong: faux
  imprecise: arrondi trop grossier
  unreadable: saisie non comprise
  missing: pas de réponse
