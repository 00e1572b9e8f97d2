title: Toutes les composantes
question: >-
  Déterminez la matrice ${sym_components}$ dont les colonnes sont les composantes principales, dans l’ordre et
  de norme 1.
quiz:
  heading: CP{number}
  type_only: Saisissez seulement la valeur absolue du coefficient en ligne {row}, colonne {column}.
hint: >-
  Chaque colonne est un vecteur propre unitaire, celui de la plus grande valeur propre vient en premier, et les
  colonnes sont orthogonales.
mistakes:
  rows-for-columns: Les composantes sont ici en lignes, comme les affiche scikit-learn. Placez chacune dans une
    colonne.
  wrong-component: >-
    Les colonnes ne sont pas dans le bon ordre. La composante de plus grande valeur propre vient en premier.
solution:
  method: >-
    On place les composantes unitaires côte à côte, en commençant par CP1. Changer le signe de toute une colonne
    donne une réponse tout aussi juste.
  tied: Pour une valeur propre multiple, toute base orthonormée du sous-espace propre convient.
  equations:
    unscaled: >-
      Chaque colonne donne l’équation de sa composante, où ${sym_placed_feature}_j$ désigne la variable $j$ centrée :
    standardized: >-
      Chaque colonne donne l’équation de sa composante, où ${sym_placed_feature}_j$ désigne la variable $j$ centrée
      réduite :
  order: "Les variables sont numérotées dans cet ordre : {names}."
