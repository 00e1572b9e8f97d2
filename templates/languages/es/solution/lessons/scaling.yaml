follows_units: El ACP de los datos originales depende de las unidades.
dominant_feature: >-
  La mayor parte de la varianza original corresponde a la variable {feature}, simplemente porque sus valores están
  más dispersos.
raw: >-
  Sin tipificar, la CP1 es aproximadamente ${raw_pc1}$ y explica el ${raw_share}$ de la varianza; medir una variable
  en otras unidades puede cambiar ambas cosas.
raw_on_a_line: >-
  Sin tipificar, la CP1 es aproximadamente ${raw_pc1}$, y medir una variable en otras unidades la haría girar. Seguiría
  explicando toda la varianza, porque los puntos están alineados.
raw_tied: >-
  Aquí, sin tipificar, varias direcciones empatan como CP1, cada una con el ${raw_share}$ de la varianza; medir
  una variable en otras unidades puede deshacer el empate.
lesson: >-
  Tras tipificar, todas las variables tienen varianza 1, solo importan las correlaciones y la CP1 explica el ${share}$
  sean cuales sean las unidades. Conviene tipificar cuando las escalas de las variables no son comparables.
