lesson: >-
  El valor propio indica cuánto importa una componente, y los pesos, qué mide. Los criterios para decidir cuántas
  retener son orientativos y no tienen por qué coincidir. Otro programa puede cambiar de signo una componente y,
  con ella, todas sus puntuaciones.
