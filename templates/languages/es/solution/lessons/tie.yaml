plane: >-
  Si el mayor valor propio es múltiple, los datos se dispersan por igual en todas las direcciones de un plano, y
  la CP1 no es única.
subspace: >-
  Si el mayor valor propio es múltiple, los datos se dispersan por igual en todas las direcciones de un subespacio,
  y la CP1 no es única.
lesson: >-
  Cualquiera de esas direcciones es correcta, y la componente siguiente se toma ortogonal a la elegida. Dos programas
  pueden dar componentes distintas y acertar ambos, así que no hay que buscarles una interpretación.
