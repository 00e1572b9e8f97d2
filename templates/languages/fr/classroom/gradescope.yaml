tests:
  receipt: Votre dépôt
  marks: Note
no_file: Votre dépôt ne contient aucun fichier. Rendez votre fichier answer.yaml.
other_code: Votre fichier {file} porte le code d’une autre feuille. Vérifiez que vous avez rendu le bon.
later: Votre note apparaîtra quand votre enseignant l’aura publiée.
