tests:
  receipt: Votre dépôt
  marks: Note
no_file: Votre dépôt ne contient aucun fichier. Rendez votre fichier answer.yaml.
other_code: Votre fichier {file} porte le code d’une autre feuille. Vérifiez que vous avez rendu le bon.
later: Votre note apparaîtra quand votre enseignant l’aura publiée.
again: >-
  Aucune réponse n’a pu être lue, il n’y a donc rien à noter. Remplissez votre fichier answer.yaml, et
  déposez-le à nouveau.
other_student: >-
  Votre fichier provient de la feuille d’un autre étudiant. Traitez votre propre feuille, et rendez le fichier qui lui
  correspond.
several_files: >-
  Votre dépôt contient plusieurs fichiers dont les réponses diffèrent, et Gradescope n’indique pas lequel est le plus
  récent. Faites un nouveau dépôt, avec toutes vos réponses dans un seul fichier.
wrong_size: Cette réponse ne contient pas autant de nombres que la question en demande.
