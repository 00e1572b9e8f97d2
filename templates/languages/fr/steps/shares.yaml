title: Part de chaque composante
question: Quelle part de la variance totale chaque composante explique-t-elle ?
quiz:
  label: ${sym_share}_{{number}} =$
  type_only: Saisissez seulement la part de CP{row}.
hint: Divisez chaque valeur propre par la somme de toutes les valeurs propres.
solution:
  method: >-
    On divise chaque valeur propre par la variance totale. Celle-ci est la somme de toutes les valeurs propres,
    soit ici ${total}$.
