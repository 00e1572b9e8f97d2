lesson: >-
  L’ACP et la décomposition en valeurs singulières sont un seul et même calcul. Si ${decomposition}$, alors ${product}$.
  Les vecteurs singuliers à droite, c’est-à-dire les colonnes de ${sym_components}$, sont donc les composantes
  principales, et ${relation}$. Les parts de variance se calculent sur les carrés des valeurs singulières, jamais
  sur ces valeurs elles-mêmes.
