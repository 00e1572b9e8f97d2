title: Préparation du nouvel individu
question:
  unscaled: Centrez le nouvel individu.
  standardized: Centrez et réduisez le nouvel individu.
quiz:
  label: "{feature} :"
  type_only: Saisissez seulement la valeur pour la variable {feature}.
hint: >-
  Retranchez la moyenne des données. Si les variables ont été réduites, divisez aussi chacune par son écart-type.
mistakes:
  not-centered: Retranchez au nouveau point la moyenne des données.
  not-standardized: "Les variables ont été réduites : divisez chaque écart par l’écart-type correspondant."
solution:
  center: >-
    On traite le nouvel individu exactement comme les données. On retranche la moyenne des données d’origine :
  standardize: "On divise ensuite chaque variable par son écart-type dans ces données :"
