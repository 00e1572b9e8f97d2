lesson: >-
  Si las variables están incorreladas, la matriz de covarianzas ya es diagonal y el ACP no tiene nada que girar.
  Las componentes son los ejes originales, ordenados por su varianza. La CP1 es la variable que más varía, figure
  o no en primer lugar.
