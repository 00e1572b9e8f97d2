title: L’ACP à la main
no_script: Cette page a besoin de JavaScript. Activez-le, puis rechargez-la.
problems: Exercices
problem: Exercice {number}
variant: Variante {number} sur {count}
solved_variant: Variante {number} sur {count} ✓
variants: Variante
one_mark: "{marks} point"
marks: "{marks} points"
score: "Points : {score} sur {marks}"
total: "Votre note : {score} sur {marks}"
solved_sets:
  one: "Variante résolue : {solved} sur {count}"
  other: "Variantes résolues : {solved} sur {count}"
typing: >-
  Faites les calculs sur papier, puis saisissez vos réponses. Les valeurs exactes comme 7/13 ou 2/sqrt(19) sont
  acceptées, ainsi que les valeurs approchées avec au moins {decimals} décimales.
rules: >-
  Votre note est transmise au cours à chaque vérification. La plupart des questions peuvent être vérifiées autant
  de fois que vous le souhaitez, et c’est votre meilleur total à chaque exercice qui compte.
own_part: Répondez sur papier, puis comparez avec le corrigé. Cette question n’est pas notée ici.
one_try: seul le premier essai compte
forms:
  number: Un nombre
  features: "{size} nombres, séparés par des points-virgules"
  rows: "{size} nombres, séparés par des points-virgules"
  square: "{size} lignes, comme [[1; 2]; [3; 4]]"
  table: "{size} lignes, comme [[1; 2]; [3; 4]]"
  weights: "{size} lignes, comme [[1; 2]; [3; 4]]"
  grid: Un nombre par case
cell: Ligne {row}, colonne {column}
check: Vérifier
check_part: Vérifier la question ({letter})
hint: Indication
hint_for: Indication pour la question ({letter})
check_all: Tout vérifier
solution: Corrigé détaillé
show_solution: Voir le corrigé
open_steps: Dépliez une étape à la fois, et essayez de faire la suivante vous-même.
open_all: Déplier toutes les étapes
next: Exercice suivant
new_numbers: Autres nombres
clear_problem: Effacer mes réponses
download: Télécharger answer.yaml
cancel: Continuer à chercher
confirm_solution: >-
  Ouvrir le corrigé met fin à la notation de cet exercice. Sa note restera de {score} sur {marks}. Les réponses
  que vous n’avez pas vérifiées ne comptent pas.
confirm_clear: Vos réponses à cet exercice seront effacées.
statuses:
  correct: Juste.
  follows: Bonne méthode.
  imprecise: Il faut plus de décimales.
  wrong: Pas encore juste.
  unreadable: Saisie non comprise.
  missing: Pas encore de réponse.
  waiting: En attente du correcteur…
  failed: Non vérifié.
reading: "Valeur lue : {value}"
gaps: Remplissez toutes les cases.
lost: "Votre premier essai était faux : cette question ne rapporte donc pas de point."
part_verdict: "Question ({letter}) : {verdict}"
all_checked: "Réponses justes : {right} sur {count}."
solved: Toutes les réponses sont justes. Bravo !
closed: "Vous avez ouvert le corrigé : la note de cet exercice est donc définitive."
withheld: >-
  Le corrigé s’ouvrira quand le cours aura enregistré votre demande. Vérifiez votre connexion, puis réessayez.
mistakes:
  heading: Vos erreurs à retravailler ({count})
  known: "{steps} : {cause}"
  unknown: "{steps}"
  made:
    one: dans {count} variante
    other: dans {count} variantes
  practice: S’entraîner avec l’exercice {number}
plot:
  captions:
    data: Les individus, en repère orthonormé.
    waiting: Les individus, en repère orthonormé. Vérifiez votre CP1 pour la voir tracée dans le nuage.
    own: La droite est votre CP1, tracée par le point moyen du nuage.
    turned: >-
      Chaque individu est projeté sur la droite. CP1 est la droite le long de laquelle ils sont le plus dispersés.
  standardized: "{feature} (centrée réduite)"
  feature: Variable {number}
  turn: Faire tourner la droite
  variance: À {angle}°, les projections ont pour variance {variance}, soit {share} du total.
  reset: Revenir à ma CP1
loading: Le correcteur démarre. Vous pouvez déjà commencer.
slow: >-
  Le correcteur est encore en cours de chargement, ce qui est plus long la première fois. Vous pouvez continuer
  à travailler.
ready: Le correcteur est prêt.
retry: Réessayer
failures:
  heading: >-
    Les réponses ne peuvent pas être vérifiées pour le moment. Vous pouvez tout de même les saisir : elles sont
    enregistrées.
  download: >-
    La page n’a pas pu télécharger {detail}. Vérifiez votre connexion et votre éventuel bloqueur de contenu, puis
    rechargez la page. En cas d’échec, montrez ce message à votre enseignant.
  stalled: Le téléchargement de {detail} est bloqué. Vérifiez votre connexion, puis réessayez.
  damaged: >-
    Le fichier {detail} est arrivé endommagé ou modifié, et n’a donc pas été exécuté. Réessayez, ou changez de
    réseau. En cas d’échec, montrez ce message à votre enseignant.
  file: >-
    Cette copie de la page ne peut pas fonctionner depuis un fichier. Ouvrez-la à son adresse web, ou lancez « python
    -m http.server --bind 127.0.0.1 » dans son dossier et ouvrez http://127.0.0.1:8000.
  start: >-
    Ce navigateur n’a pas pu lancer le correcteur ({detail}). Essayez une version récente de Chrome, Edge, Firefox
    ou Safari. En cas d’échec, montrez ce message à votre enseignant.
  refused: >-
    Ce navigateur n’a pas pu lancer le correcteur (son worker a été refusé). Essayez une version récente de Chrome,
    Edge, Firefox ou Safari. En cas d’échec, montrez ce message à votre enseignant.
  invalid: >-
    Ce navigateur n’a pas pu lancer le correcteur ({detail} n’est pas valide ici). Essayez une version récente
    de Chrome, Edge, Firefox ou Safari. En cas d’échec, montrez ce message à votre enseignant.
warnings:
  not_saved: >-
    Ce navigateur ne permet pas à la page d’enregistrer : votre travail sera perdu si vous la rechargez. Téléchargez-le
    d’abord.
  no_course: >-
    Cette page n’a pas été ouverte depuis un cours : aucune note n’est transmise, et votre travail n’est pas enregistré.
  reopen: Cette session est terminée. Pour continuer, rouvrez l’activité depuis votre cours.
  not_sent: >-
    Vos dernières réponses ne sont pas parvenues au cours. Gardez cette page ouverte, et vérifiez votre connexion
    et que votre session est toujours active. Si ce message persiste, téléchargez vos réponses.
  too_long: >-
    Le cours ne peut pas conserver tout ce que vous avez saisi. Vos points sont acquis, mais certaines réponses
    seront vides à votre prochaine visite. Téléchargez-les pour en garder une copie.
kept_here: Votre travail est enregistré dans ce navigateur et n’est envoyé nulle part.
kept_in_course: Votre travail est enregistré dans votre cours.
