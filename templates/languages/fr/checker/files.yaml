missing:
  cause: Ce fichier n’existe pas.
  remedy: Vérifiez son nom et son dossier.
unreadable:
  cause: "Lecture impossible : {reason}."
  remedy: Indiquez un fichier lisible.
too_large:
  cause: Le fichier dépasse {megabytes} Mo.
  remedy: Vérifiez que c’est le bon fichier.
not_utf8:
  cause: Ce n’est pas du texte en UTF-8.
  remedy: "Enregistrez-le avec l’encodage UTF-8 (dans Excel : 'CSV UTF-8')."
not_one_file:
  cause: Ce n’est pas un fichier de réponses unique.
  remedy: Pour corriger tout un groupe, ajoutez --key.
not_text:
  pdf: C’est un PDF, et non un fichier texte.
  zip: C’est un fichier zip, Word ou Excel, et non un fichier texte.
  office: C’est un fichier Word ou Excel, et non un fichier texte.
  rich_text: C’est du texte enrichi, et non un fichier texte.
  picture: C’est une image, et non un fichier texte.
save_as_text: Enregistrez-le en texte brut.
not_answers:
  pdf: C’est un PDF, et non un fichier de réponses.
  document: C’est un document de traitement de texte, et non un fichier de réponses.
  spreadsheet: C’est une feuille de calcul, et non un fichier de réponses.
  picture: C’est une image, et non un fichier de réponses.
  archive: C’est une archive, et non un fichier de réponses.
encrypted:
  cause: Le fichier est chiffré, ou compressé de façon inhabituelle.
  remedy: Faites-en un simple zip.
damaged: Le fichier est endommagé dans le zip.
online_text: texte en ligne
