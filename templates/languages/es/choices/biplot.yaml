title: Observaciones en el biplot
hint: >-
  Proyecte cada observación en ángulo recto sobre la recta de la flecha de la variable. La cercanía a la punta no
  cuenta.
question: >-
  A la vista del biplot, ¿cuál de las observaciones numeradas tiene el mayor valor de la variable {feature}?
option: la observación {number}
solution:
  reason: >-
    Proyectamos ortogonalmente cada observación sobre la recta de la flecha de la variable {feature}. La observación
    {number} es la que queda más lejos en el sentido de la flecha. Para comprobarlo, multiplicamos las dos puntuaciones
    de cada observación por los dos pesos de esta variable y sumamos: se obtiene aproximadamente ${values}$.
