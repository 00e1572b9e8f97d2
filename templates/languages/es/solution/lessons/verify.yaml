lesson: >-
  Comprobar una componente es mucho más rápido que hallarla, pero hay que verificar dos cosas. Primera: ${matrix}
  {sym_candidate}$ debe ser múltiplo de ${sym_candidate}$, con el mismo factor en todas las coordenadas. Segunda:
  ese factor debe ser el mayor valor propio. La primera condición solo garantiza que se trata de alguna componente.
