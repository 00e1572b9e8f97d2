unscaled: >-
  Une ACP ajustée se résume à une moyenne et à des composantes unitaires. On les applique telles quelles à un
  nouvel individu, sans rien réajuster.
standardized: >-
  Une ACP normée, une fois ajustée, se résume à une moyenne, aux écarts-types et à des composantes unitaires.
  On les applique tels quels à un nouvel individu, sans rien réajuster.
lesson: >-
  Ses scores sont ses coordonnées selon les composantes, mesurées à partir de la moyenne. La reconstitution défait
  chaque étape dans l’ordre inverse, et ne perd que ce qui est porté par les composantes écartées.
