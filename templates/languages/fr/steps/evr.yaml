title: Parts de variance
question: Quelle part de la variance totale CP1 explique-t-elle ?
typing:
  file: la part de CP1, comme 17/83 ou 0,205 ou 20,5%
  page: Une fraction, un nombre décimal ou un pourcentage
quiz:
  label: ${sym_share}_{{number}} =$
  as_correction: "{title} : la part de CP1."
hint: Divisez chaque valeur propre par la somme de toutes les valeurs propres.
solution:
  method: >-
    La part d’une composante est sa valeur propre divisée par la variance totale. Celle-ci est la somme de toutes
    les valeurs propres, soit ici ${total}$.
  explains: CP1 explique ${percent}$ de la variance.
  explains_about: CP1 explique environ ${percent}$ de la variance.
