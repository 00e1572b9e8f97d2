title: Communalités
question:
  one: >-
    Calculez la communalité de chaque variable sur CP1 : la partie de sa variance expliquée par CP1, c’est-à-dire
    le carré de sa saturation.
  other: >-
    Calculez la communalité de chaque variable sur les {count} premières composantes : la partie de sa variance
    qu’elles expliquent, c’est-à-dire la somme des carrés de ses saturations.
quiz:
  label: "{feature} :"
  type_only: Saisissez seulement la valeur pour la variable {feature}.
hint: >-
  Une saturation est un coefficient de la composante unitaire multiplié par √λ. Pour chaque variable, additionnez
  les carrés de ses saturations sur les composantes retenues.
solution:
  loadings: >-
    Une saturation est un coefficient d’une composante unitaire multiplié par la racine de sa valeur propre. Sur
    les composantes retenues, les saturations sont :
  method: On additionne les carrés sur la ligne de chaque variable.
