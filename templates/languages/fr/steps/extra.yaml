title: Réponse rédigée
typing:
  file: à rédiger, sur autant de lignes que nécessaire ; la question est corrigée à la main
  page: Rédigez votre réponse. Elle est corrigée à la main.
solution:
  model: "**Une réponse possible :**"
  missing: Cette question n’a pas de corrigé imprimé.
