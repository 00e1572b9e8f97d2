lesson: >-
  La CP1 es el eje mayor de la nube, y cuanto más alargada es esta, mayor es la proporción que explica. El ACP solo
  atiende a la varianza: ignora las clases, y un solo punto lejano puede determinar el resultado. Por eso conviene
  representar antes los datos.
