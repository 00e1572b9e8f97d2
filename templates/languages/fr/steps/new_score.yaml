title: Score du nouvel individu
question: Calculez le score du nouvel individu sur votre CP1 unitaire, en le traitant comme les données.
quiz:
  type_only: Saisissez seulement la valeur absolue de ce nombre.
hint: Retranchez la moyenne au point, et multipliez par le vecteur unitaire de CP1.
mistakes:
  not-centered: Retranchez au nouveau point la moyenne des données avant de le projeter.
  sign-slip: >-
    Son signe ne s’accorde pas avec la CP1 utilisée dans le reste de l’exercice. Gardez la même CP1 partout.
solution:
  project: >-
    Le score est le produit scalaire de ${point}$ et du vecteur unitaire ${sym_component}_1$. Avec le vecteur
    opposé, il change de signe.
