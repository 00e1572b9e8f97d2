follows_units: L’ACP des données brutes dépend des unités.
dominant_feature: >-
  L’essentiel de la variance brute provient de la variable {feature}, simplement parce que ses valeurs sont plus
  dispersées.
raw: >-
  Sur les données brutes, CP1 vaut environ ${raw_pc1}$ et porte ${raw_share}$ de la variance ; changer l’unité
  d’une variable peut modifier ces deux résultats.
raw_on_a_line: >-
  Sur les données brutes, CP1 vaut environ ${raw_pc1}$, et changer l’unité d’une variable la ferait tourner. Elle
  porterait toujours toute la variance, car les points sont alignés.
raw_tied: >-
  Ici, sur les données brutes, plusieurs directions sont à égalité pour CP1, chacune avec ${raw_share}$ de la
  variance ; changer l’unité d’une variable peut les départager.
lesson: >-
  Une fois centrées réduites, les variables sont toutes de variance 1, seules les corrélations comptent, et CP1
  porte ${share}$ de la variance quelles que soient les unités. On réduit les variables quand leurs échelles ne
  sont pas comparables.
