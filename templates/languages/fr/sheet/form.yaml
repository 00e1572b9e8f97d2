how: >-
  Faites les calculs sur papier et saisissez vos résultats ci-dessous. Enregistrez ensuite votre fichier de réponses
  en bas de la page, et rendez-le.
no_script: Pour saisir vos réponses dans cette page, ouvrez-la dans un navigateur où JavaScript est activé.
heading: Rendre le travail
answered:
  one: "Questions traitées : {answered} sur {count}."
  other: "Questions traitées : {answered} sur {count}."
gaps: Remplissez toutes les cases.
has_gaps: Il reste des cases vides dans une matrice.
nameless: Vous n’avez pas saisi votre nom ou votre numéro en haut de la page.
save: Enregistrer answer.yaml
saved: >-
  Rendez le fichier answer.yaml, qui se trouve dans vos téléchargements. Cette page n’envoie rien d’elle-même.
changed: >-
  Vous avez modifié vos réponses depuis l’enregistrement. Enregistrez à nouveau le fichier avant de le rendre.
kept: >-
  Votre saisie reste dans ce navigateur. Sur un ordinateur partagé, effacez-la quand vous avez terminé.
not_kept: >-
  Ce navigateur ne permet pas à la page de conserver votre saisie. Enregistrez le fichier avant de quitter.
clear_all: Tout effacer
confirm_clear: Tout ce que vous avez saisi sur cette feuille sera effacé.
