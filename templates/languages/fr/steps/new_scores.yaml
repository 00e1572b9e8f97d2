title: Scores du nouvel individu
question:
  given:
    one: Calculez le score du nouvel individu sur CP1, avec le vecteur unitaire de même sens que celui du tableau.
    other: >-
      Calculez les scores du nouvel individu sur les {count} premières composantes, avec les vecteurs unitaires de même sens que ceux du tableau.
  found:
    one: >-
      Calculez le score du nouvel individu sur CP1 unitaire, orientée de sorte que son premier coefficient non
      nul soit positif.
    other: >-
      Calculez les scores du nouvel individu sur les {count} premières composantes unitaires, chacune orientée
      de sorte que son premier coefficient non nul soit positif.
typing:
  file: un nombre par composante retenue, avec des points-virgules entre eux
  page: Un nombre par composante retenue, avec des points-virgules entre eux
quiz:
  label: "CP{number} :"
  type_only: Saisissez seulement le score sur CP{row}.
hint: >-
  Traitez le point comme les données, puis calculez son produit scalaire avec chaque composante unitaire.
mistakes:
  not-centered: Retranchez au nouveau point la moyenne des données avant de le projeter.
  not-standardized: >-
    Les composantes sont celles des variables centrées réduites : centrez et réduisez le point avant de le projeter.
solution:
  method: Un score est le produit scalaire de ${point}$ et d’une composante unitaire.
  divide_last: >-
    Le plus simple est de multiplier d’abord par le vecteur à coordonnées entières, et de ne diviser par sa norme
    qu’à la fin.
  either_sign: Avec la composante opposée, le score change de signe, ce qui est tout aussi juste.
