title: Sechs Eigenwerte und eine Schwelle, die genau erreicht wird
problem:
  text: Ein Datensatz mit sechs Merkmalen soll in weniger Dimensionen gespeichert werden.
